import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from support.torch import BASE, MIB, event, segment, training

from tb_memplugin import Logdir
from tb_memplugin.memory.pool.roles import roles_in


def logdir_of(folder, snapshot, name="snapshot.pickle"):
    (folder / name).write_bytes(pickle.dumps(snapshot))
    return Logdir(folder / name)


def failing(segments, request, device_free=0, **fields):
    return {"segments": segments, "device_traces": [[event("oom", request, 7, device_free=device_free, **fields)]]}


@pytest.mark.parametrize("dropped", [0, 700])
def test_each_moment_agrees_with_stepping_through_the_events(tmp_path, dropped):
    snapshot, live, totals = training(2000, slots=40), set(), []
    for entry in snapshot["device_traces"][0]:
        live ^= {entry["addr"]} if entry["action"] != "free_requested" else set()
        totals.append(sorted(live))
    del snapshot["device_traces"][0][:dropped]
    logdir = logdir_of(tmp_path, snapshot)
    (info,) = logdir.timeline().traces
    for moment in range(0, info.event_count, 41):
        pool = logdir.snapshot(f"{info.id}@{moment}")
        assert pool.address[pool.used].tolist() == totals[dropped + moment]
    assert logdir.replay().replays[0].at_least_bytes == info.peak_bytes
    assert any("mid-run" in note for note in info.notes) == bool(dropped)


def test_owners_are_the_users_innermost_frame(tmp_path):
    logdir = logdir_of(tmp_path, failing([segment(BASE, [900 * MIB], line=42)], 100 * MIB))
    (incident,) = logdir.explain(limit=950 * MIB).incidents
    assert (incident.cause, incident.op) == ("exhaustion", "model.py:7 forward")
    assert [(owner.name, owner.bytes) for owner in incident.owners] == [("model.py:42 forward", 900 * MIB)]
    assert not logdir.replay().replays[0].confident


@pytest.mark.parametrize("unusable", [{"stream": 9}, {"segment_pool_id": (0, 1)}, {"segment_type": "small"}])
def test_a_hole_serves_only_its_own_stream_and_pool(tmp_path, unusable):
    segments = [segment(BASE, [400 * MIB]), segment(2 * BASE, [MIB, -599 * MIB], **unusable)]
    (incident,) = logdir_of(tmp_path, failing(segments, 100 * MIB)).explain().incidents
    assert (incident.cause, incident.largest_free_bytes) == ("fragmentation", 0)
    assert "expandable_segments:True" in incident.findings[0].fix


def test_expandable_segments_grow_and_shrink(tmp_path):
    events = [
        event("segment_map", 20 * MIB, addr=BASE),
        event("segment_map", 40 * MIB, addr=BASE + 20 * MIB),
        event("alloc", 30 * MIB, addr=BASE),
        event("segment_unmap", 20 * MIB, addr=BASE + 40 * MIB),
    ]
    logdir = logdir_of(
        tmp_path, {"segments": [segment(BASE, [30 * MIB, -10 * MIB], is_expandable=True)], "device_traces": [events]}
    )
    trace = logdir.trace(logdir.timeline().traces[0].id)
    assert (trace.pool // MIB).tolist() == [20, 60, 60, 40]
    assert (trace.snapshot(2).size // MIB).tolist() == [30, 30]


def test_a_bare_list_of_old_segments_is_read(tmp_path):
    old = segment(BASE, [4 * MIB, -MIB])
    old["blocks"][0] = {"size": 4 * MIB, "state": "active_allocated", "history": [{"real_size": 3 * MIB, "frames": []}]}
    (snapshot,) = logdir_of(tmp_path, [old]).explain().snapshots
    assert (snapshot.in_use_bytes, snapshot.padding_bytes, snapshot.free_bytes) == (4 * MIB, MIB, MIB)


@pytest.mark.parametrize("protocol", range(2, 6))
def test_every_protocol_is_read(tmp_path, protocol):
    (tmp_path / "snapshot.pickle").write_bytes(pickle.dumps(training(400), protocol))
    assert Logdir(tmp_path).timeline().traces[0].event_count >= 400


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap on memory")
@pytest.mark.parametrize(
    "ending",
    [
        pytest.param(b"r\0\0\0\x7f", id="a memo number that claims 32 GiB"),
        pytest.param(b"B\0\0\0\3" + bytes(3 << 24) + b"r\0\0\0\x7f", id="the same in a large file"),
        pytest.param(b"})" + b"\x85" * 3_000_000 + b"Ns", id="a key that overflows the stack"),
        pytest.param(b"}" + (b")" + b"2\x86" * 80 + b"Ns") * 2, id="two keys that compare for ever"),
    ],
)
def test_a_crafted_pickle_is_refused_and_the_next_file_is_read(tmp_path, ending):
    data = pickle.dumps(training(400))
    (tmp_path / "bad.pickle").write_bytes(data[:-1] + ending + b".")
    (tmp_path / "good.pickle").write_bytes(data)
    answer = Logdir(tmp_path).explain()
    assert [snapshot.path for snapshot in answer.snapshots] == ["good.pickle"]
    assert answer.problems[0].message.startswith("Refused: reading it crashed, or took over")


def test_what_the_interpreter_prints_at_its_start_does_not_disturb_reading(tmp_path):
    # With a second thread, the pickle is read by a new interpreter and not by a fork.
    thread = "import threading; threading.Thread(target=threading.Event().wait, daemon=True).start()"
    (tmp_path / "sitecustomize.py").write_text(f"print('Welcome to the cluster'); {thread}")
    logdir_of(tmp_path, failing([segment(BASE, [900 * MIB])], 100 * MIB))
    command = [Path(sys.executable).with_name("tb-memplugin"), "explain", tmp_path / "snapshot.pickle"]
    path = os.pathsep.join([str(tmp_path), *sys.path])
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path}, text=True)
    assert "Welcome" in printed
    assert "900 MiB in use" in printed


def test_a_pickle_never_runs_code(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    (problem,) = logdir_of(tmp_path, {"device_traces": [], "segments": MakesAFolder()}).explain().problems
    assert "Refused" in problem.message
    assert not (tmp_path / "ran").exists()


def test_an_unrelated_pickle_is_passed_over_quietly(tmp_path):
    logdir_of(tmp_path, {"weights": list(range(1000))}, "state.pkl")
    assert Logdir(tmp_path).explain().problems == []


def frames(*calls):
    """From "file:line:function", the outermost first."""
    return [{"filename": f, "line": int(n), "name": name} for f, n, name in (call.split(":") for call in calls[::-1])]


def blocks_made_by(*stacks):
    segments = [segment(BASE + n * 64 * MIB, [(n + 2) * MIB]) for n in range(len(stacks))]
    for each, stack in zip(segments, stacks, strict=True):
        each["blocks"][0]["frames"] = frames(*stack)
    return {"segments": segments}


def test_the_line_is_the_users(tmp_path):
    linear = "/env/site-packages/torch/nn/modules/linear.py:9:forward"
    named = {
        ("/me/torch/train.py:3:main", linear): "train.py:3 main",
        ("/me/go.py:1:main", "/env/site-packages/lm/lm.py:8:forward", linear): "lm.py:8 forward, from go.py:1 main",
        ("/me/a/model.py:5:forward",): "a/model.py:5 forward",
        ("/me/b/model.py:5:forward",): "b/model.py:5 forward",
        ("/me/go.py:6:cache", "/me/util.py:2:allocate"): "util.py:2 allocate, from go.py:6 cache",
        ("/me/go.py:7:table", "/me/util.py:2:allocate"): "util.py:2 allocate, from go.py:7 table",
        ("/me/go.py:8:mlp", "/me/util.py:6:many", "/me/util.py:4:pin"): "util.py:4 pin, from go.py:8 mlp",
        ("/me/go.py:9:head", "/me/util.py:6:many", "/me/util.py:4:pin"): "util.py:4 pin, from go.py:9 head",
    }
    logdir = logdir_of(tmp_path, blocks_made_by(*named))
    snapshot = logdir.snapshot(logdir.explain().snapshots[0].id)
    owners = [snapshot.owners[number] for number in snapshot.owner]
    assert [owner.line for owner in owners] == list(named.values())
    assert owners[1].stack == ("go.py:1 main", "lm.py:8 forward")


def test_roles_follow_from_stacks_and_lifetimes(tmp_path):
    torch = "/env/site-packages/torch"
    forward = frames("/me/train.py:5:main", f"{torch}/nn/modules/module.py:1:_call_impl", "/me/net.py:2:forward")
    stacks = {
        2: frames("/me/train.py:1:main", f"{torch}/nn/modules/module.py:1:_apply"),
        3: forward,
        4: forward,
        5: [],  # The backward pass has no Python frames.
        6: [],
        7: frames("/me/train.py:7:main", f"{torch}/optim/optimizer.py:1:wrapper", "/me/lion.py:4:step"),
    }
    events = [
        event("alloc" if n > 0 else "free_completed", abs(n) * MIB, addr=BASE + abs(n) * 64 * MIB)
        | {"frames": stacks[n] if n > 0 else stacks[4] if n == -4 else []}
        for n in (2, 3, 4, -4, 5, 6, -5, -3, 7)
    ]
    segments = [segment(BASE + n * 64 * MIB, [n * MIB * (1 if n in (2, 6, 7) else -1)]) for n in stacks]
    logdir = logdir_of(tmp_path, {"segments": segments, "device_traces": [events]})
    trace = logdir.traces()[0].load()
    roles = [trace.owners[number].role for number in trace.allocations.owner]
    assert roles == ["weights", "activations", "temporary", "temporary", "gradients", "optimizer"]
    final = roles_in(logdir.snapshot(logdir.explain().snapshots[0].id))
    assert (final.weights, final.gradients, final.optimizer) == (2 * MIB, 6 * MIB, 7 * MIB)


def test_what_the_job_noted_names_blocks_that_have_no_stack(tmp_path):
    snapshot = blocks_made_by((), ()) | {"tensors": [["cuda:0", BASE, 2 * MIB, "weights", "Net.head.weight"]]}
    logdir = logdir_of(tmp_path, snapshot)
    pool = logdir.snapshot(logdir.explain().snapshots[0].id)
    assert (roles_in(pool).weights, roles_in(pool).unknown) == (2 * MIB, 3 * MIB)
    assert pool.owners[pool.owner[0]].scope == ("Net", "head", "weight")
