"""One small model in each framework, with no word of tb_memplugin: python unedited.py FRAMEWORK STEPS

It prints seconds to the end of the first step, for each later step, and to its exit, and then its peak RAM in MiB.
"""

import atexit
import importlib
import re
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

WIDTHS, BATCH = (784, 256, 256, 10), 32
X, Y = np.ones((BATCH, WIDTHS[0]), np.float32), np.ones((BATCH, WIDTHS[-1]), np.float32)
Step = Callable[[], object]


def keras_step(keras: Any) -> Step:
    model = keras.Sequential([keras.layers.Dense(width, "tanh") for width in WIDTHS[1:]])
    model.compile("sgd", "mse")
    return lambda: model.train_on_batch(X, Y)


def jax_step(jax: Any) -> Step:
    weights = [jax.numpy.full(shape, 0.01) for shape in pairwise(WIDTHS)]

    def loss(weights: list[Any], x: Any) -> Any:
        for weight in weights:
            x = jax.numpy.tanh(x @ weight)
        return ((x - Y) ** 2).mean()

    update = jax.jit(lambda weights, x: jax.tree.map(lambda w, g: w - 0.01 * g, weights, jax.grad(loss)(weights, x)))

    def step() -> None:
        weights[:] = jax.block_until_ready(update(weights, X))

    return step


def torch_step(torch: Any) -> Step:
    torch.set_num_threads(1)
    layers = (layer for shape in pairwise(WIDTHS) for layer in (torch.nn.Linear(*shape), torch.nn.Tanh()))
    model = torch.nn.Sequential(*layers)
    optimizer = torch.optim.SGD(model.parameters(), 0.01)

    def step() -> None:
        optimizer.zero_grad()
        torch.nn.functional.mse_loss(model(torch.from_numpy(X)), torch.from_numpy(Y)).backward()
        optimizer.step()

    return step


def main(framework: str, steps: int) -> None:
    def report() -> None:
        peak = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
        print([first - start, (last - first) / steps, time.perf_counter() - start, peak])

    atexit.register(report)  # before the recording's own handler, so that it runs after it
    name, build = {"Keras": ("keras", keras_step), "JAX": ("jax", jax_step), "PyTorch": ("torch", torch_step)}[
        framework
    ]
    module = importlib.import_module(name)
    start = time.perf_counter()
    (step := build(module))()
    first = time.perf_counter()
    for _ in range(steps):
        step()
    last = time.perf_counter()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
