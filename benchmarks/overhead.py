"""What capturing costs a small model's training. `ONLY=overhead:record` measures only `run --record`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

from benchmarks.inputs import ONE_THREAD, pool_of
from benchmarks.measure import our_command, process, spoken

HEADER = "| Capture | Without | With | Cost |"
STEPS, ROUNDS = 300, 40


def rows(only: str) -> Iterator[list[str]]:
    os.environ.update(pool_of(1024) | ONE_THREAD)
    if only != "record":
        yield from _callback_and_wrapper()
    for framework in ("Keras", "JAX", "PyTorch"):
        yield from _run_record(framework)


def _run_record(framework: str) -> Iterator[list[str]]:
    """The best of three alternating runs. The job measures itself, so the wrapper's own start is left out."""
    job = [sys.executable, str(Path(__file__).with_name("unedited.py")), framework, str(STEPS)]

    def measured(*wrapper: str) -> list[float]:
        output = subprocess.check_output([*wrapper, *job], stderr=subprocess.DEVNULL, cwd="/")
        return list(json.loads(output))

    with tempfile.TemporaryDirectory() as folder:
        wrapper = (str(Path(sys.executable).with_name("tb-memplugin")), "run", "--record", "--logdir", folder, "--")
        pairs = [(measured(), measured(*wrapper)) for _ in range(3)]
    first, step, end, peak = zip(*np.min(pairs, axis=0), strict=True)
    title = f"`run --record`, {framework}"
    yield [f"{title}, a step", f"{step[0] * 1000:.3f} ms", f"{step[1] * 1000:.3f} ms", f"{step[1] / step[0] - 1:+.0%}"]
    for what, (without, with_it) in (("building and the first step", first), ("all, and writing the recording", end)):
        yield [f"{title}, {what}", spoken(without), spoken(with_it), f"{with_it - without:+.2f} s"]
    yield [f"{title}, peak RAM", f"{peak[0]:,.0f} MiB", f"{peak[1]:,.0f} MiB", f"{peak[1] - peak[0]:+,.0f} MiB"]


def _callback_and_wrapper() -> Iterator[list[str]]:
    import keras

    from tb_memplugin import MemoryCallback

    model = keras.Sequential([*(keras.layers.Dense(256, "relu") for _ in range(2)), keras.layers.Dense(10)])
    model.compile("adam", "mse")
    x, y = np.ones((32 * STEPS, 784), np.float32), np.ones((32 * STEPS, 10), np.float32)

    def step_time(*callbacks: Any) -> float:
        start = time.perf_counter()
        model.fit(x, y, batch_size=32, verbose=0, callbacks=list(callbacks))
        return (time.perf_counter() - start) / STEPS

    step_time()
    with tempfile.TemporaryDirectory() as folder:
        for title, steps, rounds in (("Logging each step", range(0), ROUNDS), ("Recording each step", range(STEPS), 5)):
            # In alternating pairs, since the machine drifts by more than the effect
            pairs = [(step_time(), step_time(MemoryCallback(folder, steps))) for _ in range(rounds)]
            without, with_it = (median(times) for times in zip(*pairs, strict=True))
            cost = median(b / a - 1 for a, b in pairs)
            yield [title, f"{without * 1000:.3f} ms a step", f"{with_it * 1000:.3f} ms", f"{cost:+.1%}"]
        job = (sys.executable, "-c", "import sys\nfor n in range(200_000): print('step', n, file=sys.stderr)")
        plain, wrapped = process(*job), our_command("run", "--logdir", folder, "--", *job)
        cost_in_time = f"+{spoken(wrapped.seconds - plain.seconds)}"
        yield ["`run`, a job that prints 200,000 lines", spoken(plain.seconds), spoken(wrapped.seconds), cost_in_time]
