"""A JAX job that runs out of memory: its scan keeps every layer's activations. Pass "checkpoint" for the fix."""

# The demo's logs cite this file's lines. If they move, run make_logs.py.

import resource
import sys
from typing import Any

import jax
import jax.numpy as jnp


def block(x: Any, weights: Any) -> tuple[Any, None]:
    hidden = jax.nn.gelu(x @ weights["up"])
    return x + hidden @ weights["down"], None


def loss(params: Any, x: Any) -> Any:
    body = jax.checkpoint(block) if "checkpoint" in sys.argv else block
    return jnp.mean(jax.lax.scan(body, x, params)[0] ** 2)


@jax.jit  # type: ignore[untyped-decorator]
def train_step(params: Any, x: Any) -> Any:
    return jax.tree.map(lambda p, g: p - 0.01 * g, params, jax.grad(loss)(params, x))


if __name__ == "__main__":
    jax.config.update("jax_hlo_source_file_canonicalization_regex", ".*/(?=demo/|site-packages/)")
    params = {"up": jnp.full((48, 64, 256), 0.01), "down": jnp.full((48, 256, 64), 0.01)}
    resource.setrlimit(resource.RLIMIT_DATA, (4 << 30, 4 << 30))  # a small machine
    jax.block_until_ready(train_step(params, jnp.ones((32768, 64))))
