"""Each speed target, beside its peer or baseline in the same run."""

import gc
import pickle
import subprocess
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import tensorboard_data_server
from support.tensorboard import ROOT

from benchmarks import inputs
from benchmarks.measure import VIEWER, our_command, process, seconds, spoken
from tb_memplugin import Logdir
from tb_memplugin.formats.dump import read_dump
from tb_memplugin.formats.profile.reader import read_profile
from tb_memplugin.formats.profile.roles import with_roles
from tb_memplugin.formats.schemas import message_class
from tb_memplugin.memory.pool.figures import measure
from tb_memplugin.memory.traces.timeline import timeline

HEADER = "| Task | tb_memplugin | Peer or baseline | Its cost | Ratio | Target |"
PEERS = ROOT / ".venv-peers"
Rows = Iterator[list[str]]
_MULTIPLEXER = """
import sys
from tensorboard.backend.event_processing.event_multiplexer import EventMultiplexer
assert EventMultiplexer().AddRunsFromDirectory(sys.argv[1]).Reload().Runs()
"""
_XPROF = """
import sys
from xprof.convert import raw_to_tool_data
assert raw_to_tool_data.xspace_to_tool_data(sys.argv[1:], "memory_profile", {"use_saved_result": False})[0]
"""
_XPROF_VIEWER = """
import pathlib, sys
from xprof.convert import raw_to_tool_data
for earlier in pathlib.Path(sys.argv[1]).parent.glob("*.hlo_proto.pb"):
    earlier.unlink()
raw_to_tool_data.xspace_to_tool_names(sys.argv[1:])  # which writes each program into a file of its own
name = next(pathlib.Path(sys.argv[1]).parent.glob("*step*.hlo_proto.pb")).name.removesuffix(".hlo_proto.pb")
options = {"module_name": name, "memory_space": "0", "use_saved_result": False}
assert b"maxHeap" in raw_to_tool_data.xspace_to_tool_data(sys.argv[1:], "memory_viewer", options)[0]
"""


def rows(only: str) -> Rows:
    for part in (
        dumps,
        catalogue,
        multiplexer,
        cores,
        log,
        profile,
        moment,
        roles,
        program,
        replay,
        torch,
        torch_command,
    ):
        if only in part.__name__:
            yield from part()


def _faster(ours: float, theirs: float) -> str:
    return f"{theirs / ours:.1f} times as fast"


def _as_long(ours: float, baseline: float) -> str:
    return f"{ours / baseline:.2g} times as long"


def dumps() -> Rows:
    def plain_loop(data: bytes) -> object:
        chunks = message_class("bfc_memory_map", "MemoryDump").FromString(data).chunk
        return np.array([(c.address, c.size, c.requested_size, c.in_use, bool(c.op_name)) for c in chunks]).T

    for count in (100_000, 1_000_000):
        data = next(inputs.chunks(count).iterdir()).read_bytes()
        ours, theirs = seconds(partial(read_dump, data), 5), seconds(partial(plain_loop, data), 5)
        task = f"A dump of {count:,} chunks into columns"
        yield [task, spoken(ours), "a loop over the messages", spoken(theirs), _faster(ours, theirs), "2"]


def catalogue() -> Rows:
    folders = {
        "2 million scalars in 4 runs": inputs.events(2_000_000),
        "2 million scalars and histograms in 3 runs": inputs.mixed_events(2_000_000),
        "2 million scalars and 500 images in one file": inputs.large_events(500),
    }
    for title, folder in folders.items():
        ours, rust = our_command("series", folder, "--json"), min(_rust_server(folder) for _ in range(3))
        yield [
            f"`series`, {title}",
            str(ours),
            "TensorBoard's Rust server",
            spoken(rust),
            _faster(ours.seconds, rust),
            "1",
        ]


def multiplexer() -> Rows:
    folder, task = inputs.events(2_000_000), "`series`, 2 million scalars in 4 runs"
    ours = our_command("series", folder, "--json")
    theirs = process(VIEWER / "python", "-c", _MULTIPLEXER, folder, runs=1)
    yield [task, str(ours), "EventMultiplexer", str(theirs), _faster(ours.seconds, theirs.seconds), "20"]


def cores() -> Rows:
    """The same command on one core."""
    for title, question, folder, target in (
        ("1,024 ranks with a failure each", "explain", inputs.ranks(1024), "1.6"),
        ("2 GB in one event file", "series", inputs.large_events(2000), ""),
        ("the profiles of 8 hosts", "timeline", inputs.hosts(8), ""),
    ):
        ours = our_command(question, folder, "--json")
        alone = process("taskset", "-c", "0", VIEWER / "tb-memplugin", question, folder, "--json")
        yield [
            f"`{question}`, {title}",
            str(ours),
            "one core",
            str(alone),
            _faster(ours.seconds, alone.seconds),
            target,
        ]


def _rust_server(folder: Path) -> float:
    """From its start until it logs the end of its first load."""
    command = [tensorboard_data_server.server_binary(), f"--logdir={folder}", "--reload=once", "--port=0", "-v"]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as server:
        assert server.stderr
        next(line for line in server.stderr if "Finished load cycle" in line)
        took = time.perf_counter() - start
        server.terminate()
    return took


def log() -> Rows:
    path = inputs.long_log(1000) / "train.log"
    # With its output discarded, grep would stop at the first match.
    ours, grep = our_command("explain", path), process("sh", "-c", f"grep -c 'out of memory' '{path}' | cat")
    yield [
        "`explain`, a 1 GB log",
        str(ours),
        "`grep -c`",
        str(grep),
        _as_long(ours.seconds, grep.seconds),
        "2 at most",
    ]


def profile() -> Rows:
    folders = {
        "8 dense layers": inputs.profile(1700),
        "16 dense layers": inputs.deep_profile(900),
        "a GRU": inputs.recurrent_profile(150),
    }
    for title, folder in folders.items():
        task = f"`timeline`, {Logdir(folder).timeline().traces[0].event_count:,} events of {title}"
        ours = our_command("timeline", folder, "--json")
        theirs = process(PEERS / "bin/python", "-c", _XPROF, next(folder.rglob("*.xplane.pb")))
        ratio = f"{_faster(ours.seconds, theirs.seconds)}, {ours.mebibytes / theirs.mebibytes:.0%} of the memory"
        yield [task, str(ours), "XProf", str(theirs), ratio, "5, 33%"]


def moment() -> Rows:
    logdir, load = Logdir(folder := inputs.profile(1700)), seconds(lambda: Logdir(folder).timeline())
    (trace,) = logdir.timeline().traces
    moments = iter(range(trace.event_count - 1, 0, -7919))
    move = seconds(lambda: measure(logdir.snapshot(f"{trace.id}@{next(moments)}")))
    task = "Another moment of the first of those"
    yield [task, spoken(move), "the first load", spoken(load), _as_long(move, load), "0.1 at most"]


def roles() -> Rows:
    data = next(inputs.profile(1700).rglob("*.xplane.pb")).read_bytes()
    trace = read_profile(data)[0].trace
    assert trace
    own, whole = seconds(lambda: with_roles(trace, [])), seconds(lambda: read_profile(data))
    rest = spoken(whole - own)
    yield [
        "The roles of that profile",
        spoken(own),
        "the rest of reading it",
        rest,
        _as_long(own, whole - own),
        "0.2 at most",
    ]


def program() -> Rows:
    for layers in (120, 240, 360):
        folder = inputs.program(layers)
        (profile_file,) = folder.rglob("*.xplane.pb")
        ours = our_command("timeline", profile_file, "--json")
        theirs = process(PEERS / "bin/python", "-c", _XPROF_VIEWER, profile_file)
        task = f"`timeline`, a program of {(folder / 'instructions').read_text()} instructions"
        yield [task, str(ours), "XProf's `memory_viewer`", str(theirs), _faster(ours.seconds, theirs.seconds), "2"]


def replay() -> Rows:
    folder = inputs.profile(750)
    (trace,) = Logdir(folder).timeline().traces
    assert Logdir(folder).replay().replays[0].confident
    ours, reading = our_command("replay", folder, "--json"), our_command("timeline", folder, "--json")
    task = f"`replay`, {trace.event_count:,} events"
    yield [task, str(ours), "`timeline`", str(reading), _as_long(ours.seconds, reading.seconds), "10 at most"]
    whole, read = seconds(lambda: Logdir(folder).replay()), seconds(lambda: Logdir(folder).timeline())
    yield ["The same in Python", spoken(whole), "reading it", spoken(read), _as_long(whole, read), "10 at most"]
    names = {str(inputs.profile_at_half_the_batch(750)): "16", str(folder): "32"}
    whole = seconds(lambda: Logdir(names=names).fit(1 << 30, {16: "16", 32: "32"}))
    read = seconds(lambda: Logdir(names=names).timeline())
    yield [
        "`fit` from two such traces",
        spoken(whole),
        "reading them",
        spoken(read),
        _as_long(whole, read),
        "5 at most",
    ]


def torch() -> Rows:
    path = inputs.torch_snapshot(1_000_000) / "snapshot.pickle"

    def unpickle() -> float:
        gc.disable()
        start, data = time.perf_counter(), pickle.loads(path.read_bytes())
        took = time.perf_counter() - start
        del data
        gc.enable()
        return took

    def draw() -> object:
        logdir = Logdir(path)
        return timeline(logdir.trace(logdir.timeline().traces[0].id))

    ours, baseline = seconds(draw), min(unpickle() for _ in range(3))
    task = "A PyTorch snapshot of a million events, ready to draw"
    yield [task, spoken(ours), "unpickling, collector off", spoken(baseline), _as_long(ours, baseline), "2.5 at most"]


def torch_command() -> Rows:
    script = next(PEERS.glob("lib/*/site-packages/torch/cuda/_memory_viz.py"))
    for count, target in ((100_000, "1"), (300_000, "1"), (1_000_000, "2")):
        path = inputs.torch_snapshot(count) / "snapshot.pickle"
        ours, theirs = our_command("timeline", path), process(PEERS / "bin/python", "-I", script, "stats", path)
        task = f"`timeline`, {count:,} PyTorch events"
        yield [task, str(ours), "memory_viz `stats`", str(theirs), _faster(ours.seconds, theirs.seconds), target]
