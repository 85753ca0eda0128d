"""Compiles each function as it is and with its finding's fix, and prints what JAX itself says that each needs."""

import json
import sys

import jax
import jax.numpy as jnp
import numpy as np

import tb_memplugin


def abstract(*shape, dtype=jnp.float32):
    return jax.ShapeDtypeStruct(shape, dtype)


def scan(fixed):
    def block(x, weights):
        for layer in weights:
            x = jnp.tanh(x @ layer)
        return x, None

    def loss(params, x):
        return jax.lax.scan(jax.checkpoint(block) if fixed else block, x, params)[0].sum()

    return jax.jit(jax.grad(loss)), abstract(12, 3, 64, 64), abstract(8192, 64)


def adam_step(batch):
    def make(fixed):
        def loss(params, x):
            for layer in params:
                x = jax.nn.relu(x @ layer)
            return x.sum()

        def step(params, opt_state, x):
            grads = jax.grad(loss)(params, x)
            m = jax.tree.map(lambda m, g: 0.9 * m + 0.1 * g, opt_state["m"], grads)
            v = jax.tree.map(lambda v, g: 0.99 * v + 0.01 * g * g, opt_state["v"], grads)
            return jax.tree.map(lambda p, m, v: p - m / (jnp.sqrt(v) + 1e-8), params, m, v), {"m": m, "v": v}

        params = [abstract(1024, 1024)] * 6
        jitted = jax.jit(step, donate_argnames=("params", "opt_state") if fixed else ())
        return jitted, params, {"m": params, "v": params}, abstract(batch, 1024)

    return make


def in_slices(function, rows, fixed):
    if not fixed:
        return function(rows)
    return jax.lax.map(jax.checkpoint(function), rows.reshape(16, -1, *rows.shape[1:])).sum()


def logits(fixed):
    def loss(table, x):
        return in_slices(lambda rows: jax.nn.log_softmax(rows @ table)[:, 0].sum(), x, fixed)

    return jax.jit(jax.grad(loss)), abstract(64, 8000), abstract(4096, 64)


def attention(fixed):
    def loss(x):
        def attend(queries):
            return (jnp.einsum("hts,shd->thd", jax.nn.softmax(jnp.einsum("thd,shd->hts", queries, x)), x) ** 2).sum()

        return in_slices(attend, x, fixed)

    return jax.jit(jax.grad(loss)), abstract(2048, 4, 16)


def constant(fixed):
    table = np.random.default_rng(0).random((2048, 1024), np.float32)
    if fixed:
        return jax.jit(lambda rows, table: table[rows].sum()), abstract(8, dtype=jnp.int32), table
    return jax.jit(lambda rows: jnp.asarray(table)[rows].sum()), abstract(8, dtype=jnp.int32)


def control_flow(fixed):
    def function(x, n):
        def body(state):
            i, x = state
            branches = [lambda x: jnp.sin(x) @ x, lambda x: jnp.sort(x) @ x.T, lambda x: x * 2]
            return i + 1, jax.lax.fori_loop(0, n, lambda _, y: jnp.tanh(y @ x), jax.lax.switch(i, branches, x))

        return jax.lax.while_loop(lambda state: state[0] < n, body, (0, x @ x))[1], x

    return jax.jit(function), abstract(256, 256), abstract(dtype=jnp.int32)


def too_large(fixed):
    return jax.jit(lambda x: jax.nn.softmax(x @ x.T).std()), abstract(1 << (10 if fixed else 20), 8)


CASES = {
    "scan": scan,
    "small_batch": adam_step(8),
    "medium_batch": adam_step(1024),
    "large_batch": adam_step(16384),
    "logits": logits,
    "attention": attention,
    "constant": constant,
    "control_flow": control_flow,
    "too_large": too_large,
}

if __name__ == "__main__":
    jax.config.update("jax_embedded_constants_max_bytes", -1)  # By default, large ones become arguments.
    stated = {}
    for name, make in CASES.items():
        for variant in ("before", "after"):
            function, *arguments = make(variant == "after")
            tb_memplugin.write_program(f"{sys.argv[1]}/{name}/{variant}", function, *arguments)
            analysis = function.lower(*arguments).compile().memory_analysis()
            sizes = {
                part: getattr(analysis, f"{part}_size_in_bytes") for part in ("argument", "output", "alias", "temp")
            }
            stated[f"{name}/{variant}"] = sizes
    print(json.dumps(stated))
