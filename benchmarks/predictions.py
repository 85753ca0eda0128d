"""What `fit` and `replay` say of unedited jobs with default threads, against real reruns."""

import json
import subprocess
import sys
import tempfile
from bisect import bisect
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.inputs import pool_of

HEADER = (
    "| Workload | Limit | Predicted | Named | Trials | Ran | Largest that ran | Short by | `replay` | Ran below "
    "| Ran from |"
)
RERUNS, AMPLE_MIB, MIB = 3, 8192, 1 << 20
SHORT, LONG = 10, 25  # steps: of the runs that `fit` makes, and of those that check it. A job can fail in a late step.
TB_MEMPLUGIN = [sys.executable, "-m", "tb_memplugin.cli"]


class Workload(NamedTuple):
    name: str
    loop: str | None  # that of a Keras job
    limit_mib: int
    recorded: str = "4,8"

    def command(self, batch: int | str, limit_mib: int, steps: int = SHORT) -> list[str]:
        if self.loop:
            return [sys.executable, _beside("jobs.py"), self.name, self.loop, str(batch), str(steps)]
        return [sys.executable, _beside("capped_jobs.py"), self.name, str(batch), str(limit_mib), str(steps)]

    def runs(self, batch: int, limit_mib: int, steps: int = LONG) -> bool:
        command = self.command(batch, limit_mib, steps)
        job = subprocess.run(command, env=pool_of(limit_mib), capture_output=True, text=True)
        if job.returncode and not any(
            word in job.stderr.lower() for word in ("alloc", "memory", "primitive", "ynnpack")
        ):
            raise RuntimeError(f"{self.name} failed for another reason than memory: {job.stderr[-999:]}")
        return job.returncode == 0

    def reruns(self, batch: int, limit_mib: int, steps: int = LONG) -> str:
        return f"{sum(self.runs(batch, limit_mib, steps) for _ in range(RERUNS))} of {RERUNS}"


WORKLOADS = (
    Workload("convolutional", "model.fit", 200),
    Workload("attention", "model.fit", 500),
    Workload("pooling", "model.fit", 300),
    Workload("dense", "tf.function", 128, "64,128"),
    Workload("recurrent", "tf.function", 160),
    Workload("varying lengths", "tf.function", 400),
    Workload("convolutional", "eager", 200),
    Workload("PyTorch convolutional", None, 360),
    Workload("PyTorch transformer", None, 360),
    Workload("PyTorch dense", None, 360),
    Workload("PyTorch autoencoder", None, 360),
    Workload("PyTorch gated", None, 360),
    Workload("PyTorch separable", None, 360),
    Workload("PyTorch volumes", None, 360),
    Workload("JAX attention", None, 600),
    Workload("JAX scan", None, 600),
    Workload("JAX convolutional", None, 600),
)


def rows(only: str) -> Iterator[list[str]]:
    with ThreadPoolExecutor(3) as pool:  # A failing TensorFlow job idles for ten seconds.
        yield from pool.map(_compare, [each for each in WORKLOADS if only in f"{each.name} {each.loop}"])


def _compare(workload: Workload) -> list[str]:
    limit, is_compiled = workload.limit_mib, workload.name.startswith("JAX")
    predicted, named, trials = (*[int(_output(workload.command(0, limit)))] * 2, 0) if is_compiled else _fit(workload)
    reruns, stride = workload.reruns(named, limit), max(named // 40, 1)
    tried = range(1, named, stride) if reruns.startswith("0") else range(named, int(1.4 * named), stride)
    largest = tried[bisect(tried, False, lo=1, key=lambda batch: not workload.runs(batch, limit)) - 1]
    short = f"{1 - named / largest:.0%}{' or more' * (largest == tried[-1])}" if named <= largest else "too large"
    if named < 0.85 * largest:
        short += f", where it ran {workload.reruns(largest, limit)} times"
    title = f"Keras {workload.name}, {workload.loop}" if workload.loop else workload.name
    found = [f"{limit} MiB", str(predicted), str(named), str(trials), reruns, str(largest), short]
    return [title, *found, *(["", "", ""] if is_compiled else _replay(workload, named))]


def _fit(workload: Workload) -> tuple[int, int, int]:
    """The batch from the recordings alone, the one after the trials, and how many runs those took."""
    mib = workload.limit_mib
    limit = f"{mib}MiB" if workload.loop else _output(workload.command(0, mib)).strip()
    options = ["--limit", limit, "--batches", workload.recorded, "--json"]
    fit = _answer(["fit", *options, "--", *workload.command("{batch}", mib)], mib)["batches"][0]
    return fit["predicted_batch"], fit["largest_batch"][fit["recorded_mode"]], len(fit["tried"])


def _replay(workload: Workload, batch: int) -> list[str]:
    """Its range at that batch, with reruns just below it and at its top."""
    with tempfile.TemporaryDirectory() as folder:
        _output([*TB_MEMPLUGIN, "run", "--record", "--logdir", folder, "--", *workload.command(batch, AMPLE_MIB)])
        replay = _answer(["replay", folder, "--json"])["replays"][0]
    mode = replay["recorded_mode"]
    low, high = (replay["fails_below_bytes"][mode] - 1) // MIB, -(-replay["safe_limit_bytes"][mode] // MIB)
    return [f"{low + 1} to {high} MiB", workload.reruns(batch, low, 3), workload.reruns(batch, high)]


def _beside(name: str) -> str:
    return str(Path(__file__).with_name(name))


def _output(command: list[str], pool_mib: int = AMPLE_MIB) -> str:
    job = subprocess.run(command, env=pool_of(pool_mib), capture_output=True, text=True)
    if job.returncode:
        raise RuntimeError(f"{command} failed: {job.stderr[-999:]}")
    return job.stdout


def _answer(arguments: list[str], pool_mib: int = AMPLE_MIB) -> Any:
    return json.loads(_output([*TB_MEMPLUGIN, *arguments], pool_mib))
