"""Real PyTorch and JAX jobs under an rlimit: python capped_jobs.py NAME BATCH LIMIT_MIB STEPS

The limit comes on top of what the framework itself takes, which a first step at batch 1 shows. With a BATCH of 0, a
JAX job prints what `largest_batch` names, and a PyTorch job the whole limit.
"""

import ctypes
import re
import resource
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any


def _torch_job(model: Callable[[Any], Any], example: tuple[int, ...]) -> Callable[[int, int], None]:
    def train(batch: int, steps: int) -> None:
        import torch

        network = model(torch.nn)
        optimizer = torch.optim.AdamW(network.parameters())
        for _ in range(steps):
            optimizer.zero_grad()
            network(torch.randn(batch, *example)).square().mean().backward()
            optimizer.step()

    return train


def _convolutions(nn: Any) -> Any:
    blocks = ((nn.Conv2d(32 if n else 3, 32, 3, padding=1), nn.BatchNorm2d(32), nn.ReLU()) for n in range(4))
    return nn.Sequential(*(layer for block in blocks for layer in block))


def _transformer(nn: Any) -> Any:
    return nn.Sequential(*(nn.TransformerEncoderLayer(128, 4, 512, batch_first=True) for _ in range(3)))


def _dense(nn: Any) -> Any:
    return nn.Sequential(*(layer for _ in range(6) for layer in (nn.Linear(384, 384), nn.GELU(), nn.Dropout())))


def _autoencoder(nn: Any) -> Any:
    down = [(nn.Conv2d(3 if n == 16 else n // 2, n, 4, 2, 1), nn.GroupNorm(4, n), nn.SiLU()) for n in (16, 32, 64)]
    up = [(nn.Upsample(scale_factor=2), nn.Conv2d(n, n // 2, 3, padding=1), nn.SiLU()) for n in (64, 32, 16)]
    return nn.Sequential(*(layer for block in down + up for layer in block))


def _gated(nn: Any) -> Any:
    blocks = ((nn.LayerNorm(160), nn.Linear(160, 640), nn.GLU(), nn.Linear(320, 160)) for _ in range(5))
    return nn.Sequential(*(layer for block in blocks for layer in block))


def _separable(nn: Any) -> Any:
    def block(n: int) -> tuple[Any, ...]:
        return nn.Conv1d(n, n, 9, groups=n), nn.Conv1d(n, 2 * n, 1), nn.BatchNorm1d(2 * n), nn.Mish(), nn.MaxPool1d(2)

    return nn.Sequential(*(layer for n in (16, 32, 64, 128) for layer in block(n)))


def _volumes(nn: Any) -> Any:
    blocks = ((nn.Conv3d(12 if n else 1, 12, 3, padding=1), nn.InstanceNorm3d(12), nn.LeakyReLU()) for n in range(3))
    return nn.Sequential(*(layer for block in blocks for layer in block))


def _jax_step(name: str) -> tuple[Any, Callable[[int], tuple[Any, Any]]]:
    import jax

    def attention(weights: Any, x: Any) -> Any:
        for weight in weights:
            x = x + jax.nn.softmax(x @ weight @ x.mT) @ x
        return (x**2).mean()

    def scan(weights: Any, x: Any) -> Any:
        return jax.lax.scan(lambda x, weight: (jax.nn.gelu(x @ weight), None), x, weights)[0].var()

    def convolutions(weights: Any, x: Any) -> Any:
        x = x.reshape(-1, 16, 32, 32)
        for weight in weights:
            x = jax.nn.silu(jax.lax.conv(x, weight.reshape(16, 16, 4, 4), (1, 1), "SAME"))
        return x.var()

    loss, layers = {"attention": (attention, 4), "scan": (scan, 12), "convolutional": (convolutions, 5)}[name[4:]]

    def step(weights: Any, x: Any) -> Any:
        return weights - jax.grad(loss)(weights, x) / 100

    def shapes(batch: int) -> tuple[Any, Any]:
        return jax.ShapeDtypeStruct((layers, 64, 64), "float32"), jax.ShapeDtypeStruct((batch, 256, 64), "float32")

    return jax.jit(step), shapes


@cache
def _compiled(name: str, batch: int) -> tuple[Any, Any]:
    """The step, and what makes its arguments."""
    import jax

    step, shapes = _jax_step(name)
    arguments = jax.jit(lambda: jax.tree.map(lambda shape: jax.numpy.zeros(shape.shape), shapes(batch)))
    return step.lower(*shapes(batch)).compile(), arguments.lower().compile()


def _jax_job(name: str, batch: int, steps: int) -> None:
    step, arguments = _compiled(name, batch)
    weights, x = arguments()
    for _ in range(steps):
        weights = step(weights, x)
        weights.block_until_ready()


JOBS: dict[str, Callable[[int, int], None]] = {
    "PyTorch convolutional": _torch_job(_convolutions, (3, 64, 64)),
    "PyTorch transformer": _torch_job(_transformer, (128, 128)),
    "PyTorch dense": _torch_job(_dense, (160, 384)),
    "PyTorch autoencoder": _torch_job(_autoencoder, (3, 96, 96)),
    "PyTorch gated": _torch_job(_gated, (200, 160)),
    "PyTorch separable": _torch_job(_separable, (16, 4000)),
    "PyTorch volumes": _torch_job(_volumes, (1, 20, 20, 20)),
    **{name: partial(_jax_job, name) for name in ("JAX attention", "JAX scan", "JAX convolutional")},
}


def _free_in_heap() -> int:
    """The first step leaves holes, which the job can use again. They are part of its limit."""
    statistics = ctypes.CDLL(None).mallinfo2
    statistics.restype = _HeapStatistics
    return int(statistics().figures[8])  # fordblks


class _HeapStatistics(ctypes.Structure):
    _fields_ = (("figures", ctypes.c_size_t * 10),)


def main(name: str, batch: int, limit: int, steps: int) -> None:
    if batch == 0 and name.startswith("JAX"):
        import tb_memplugin

        print(tb_memplugin.largest_batch(*_jax_step(name), limit).largest_batch)
        return
    if name.startswith("JAX"):  # The compiler's memory is the host's, even beside a GPU.
        _compiled(name, batch)
    JOBS[name](1, 3)
    taken = int(re.findall(r"VmData:\s*(\d+)", Path("/proc/self/status").read_text())[0]) << 10
    taken -= _free_in_heap()
    if batch == 0:
        print(taken + limit)
        return
    resource.setrlimit(resource.RLIMIT_DATA, (taken + limit, taken + limit))
    JOBS[name](batch, steps)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]) << 20, int(sys.argv[4]))
