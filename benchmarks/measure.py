"""Clocks. A figure is the best of its runs."""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

from support.tensorboard import ROOT

VIEWER = ROOT / ".venv-viewer/bin"
# A child's peak memory starts at its parent's, so a small process in between starts it.
_WATCH = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, cwd="/", check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


class Cost(NamedTuple):
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{spoken(self.seconds)}, {self.mebibytes:,.0f} MiB"


def spoken(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 3}g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def process(*command: object, runs: int = 3) -> Cost:
    watched = [sys.executable, "-I", "-c", _WATCH, *map(str, command)]
    return min(Cost(*map(float, subprocess.check_output(watched).split())) for _ in range(runs))


def our_command(*arguments: object, runs: int = 3) -> Cost:
    return process(VIEWER / "tb-memplugin", *arguments, runs=runs)


def seconds(work: Callable[[], object], runs: int = 3) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return min(once() for _ in range(runs))
