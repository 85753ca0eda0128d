"""Reading a real trace of torch.profiler, and the share of loading that deciding roles takes."""

import pickle
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

from tb_memplugin.formats.torch import profiler, reader, roles

from . import inputs
from .measure import process, seconds, spoken

HEADER = "| Task | Ours | Against | Theirs | Ratio | Target |"
_BYTES_PER_STEP = 4_400_000
_JOB = """
import sys, torch
torch.set_num_threads(1)
model = torch.nn.Sequential(*(torch.nn.TransformerEncoderLayer(16, 2, 32) for _ in range(6)))
optimizer = torch.optim.AdamW(model.parameters())
handler = torch.profiler.tensorboard_trace_handler(sys.argv[1])
with torch.profiler.profile(profile_memory=True, with_stack=True, record_shapes=True, on_trace_ready=handler):
    for _ in range(int(sys.argv[2])):
        optimizer.zero_grad()
        model(torch.ones(4, 2, 16)).sum().backward()
        optimizer.step()
"""
_DRAW = """
import sys
from tb_memplugin import Logdir
from tb_memplugin.memory.traces.timeline import timeline
logdir = Logdir(sys.argv[1])
timeline(logdir.trace(logdir.timeline().traces[0].id))
"""


@inputs.kept
def profiler_trace(folder: Path, megabytes: int) -> None:
    process(sys.executable, "-c", _JOB, folder, megabytes * 10**6 // _BYTES_PER_STEP + 1, runs=1)


def rows(only: str = "") -> Iterator[list[str]]:
    (path,) = profiler_trace(500).iterdir()
    ours = process(sys.executable, "-c", _DRAW, path)
    theirs = process(sys.executable, "-c", "import json, os, sys; d = json.load(open(sys.argv[1])); os._exit(0)", path)
    ratios = f"{ours.seconds / theirs.seconds:.2f} of the time, {ours.mebibytes / theirs.mebibytes:.2f} of the memory"
    task = f"A torch.profiler trace of {path.stat().st_size / 1e6:.0f} MB, ready to draw"
    yield [task, str(ours), "`json.load`", str(theirs), ratios, "1 and 0.5 at most"]
    with path.open("rb") as stream:
        yield _share_of_roles("Its roles", profiler, lambda: profiler.read_profiler_trace(stream))
    data = (inputs.torch_snapshot(1_000_000) / "snapshot.pickle").read_bytes()
    unpickled = pickle.loads(data)
    yield _share_of_roles(
        "The roles of a PyTorch snapshot of a million events, once unpickled",
        reader,
        lambda: reader.read_devices(unpickled, len(data)),
    )


def _share_of_roles(task: str, module: Any, load: Callable[[], object]) -> list[str]:
    spent = []

    def timed(*arguments: Any) -> object:
        start, trace = time.perf_counter(), roles.with_roles(*arguments)
        spent.append(time.perf_counter() - start)
        return trace

    with mock.patch.object(module, "with_roles", timed):
        rest = seconds(load, runs=1) - sum(spent)
    return [task, spoken(sum(spent)), "the rest of loading", spoken(rest), f"{sum(spent) / rest:.1%}", "under 20%"]
