"""Nothing that holds a failure is passed over in silence."""

import bz2
import gzip
import lzma
import pickle
import sys
from compression import zstd

import pytest
from support import torch
from support.logs import SAMPLES

from tb_memplugin import Logdir
from tb_memplugin.logdir.probe import Probe

ERROR = SAMPLES["pytorch: caching allocator, 2.x"].text


@pytest.mark.parametrize(
    ("suffix", "pack"), [("gz", gzip.compress), ("bz2", bz2.compress), ("xz", lzma.compress), ("zst", zstd.compress)]
)
def test_compressed_logs_snapshots_and_profiles_are_read(demo, tmp_path, suffix, pack):
    profile = next(demo.rglob("*.xplane.pb"))
    files = {
        "train.log.2": (demo / "pinned_holes/stderr.log").read_bytes(),
        "snapshot.pickle": pickle.dumps(torch.training(400)),
        profile.name: profile.read_bytes(),
    }
    for name, data in files.items():
        (tmp_path / f"{name}.{suffix}").write_bytes(pack(data))
    logdir = Logdir(tmp_path)
    assert [incident.cause for incident in logdir.explain().incidents] == ["fragmentation"]
    assert {trace.allocator for trace in logdir.timeline().traces} == {"cuda:0", "bfc_cpu_allocator_for_gpu"}
    assert logdir.problems() == []


@pytest.mark.parametrize("suffix", ["gz", "bz2", "xz", "zst"])
@pytest.mark.parametrize(
    "data", [b"not packed at all", gzip.compress(ERROR.encode() * 999)[:-30]], ids=["foreign", "cut"]
)
def test_a_file_that_cannot_be_unpacked_is_a_problem(tmp_path, suffix, data):
    (tmp_path / f"train.log.{suffix}").write_bytes(data)
    assert [problem.path for problem in Logdir(tmp_path).explain().problems] == [f"train.log.{suffix}"]
    assert not Probe({str(tmp_path): None}).finds_memory_data()


def test_a_python_that_was_built_without_zstd_says_so(tmp_path, monkeypatch):
    (tmp_path / "train.log.zst").write_bytes(zstd.compress(ERROR.encode()))
    monkeypatch.setitem(sys.modules, "compression.zstd", None)
    (problem,) = Logdir(tmp_path).explain().problems
    assert problem.message.endswith("this Python was built without zstd.")


def test_every_run_of_a_large_sweep_is_read(tmp_path):
    for run in range(1200):
        (tmp_path / str(run)).mkdir()
        (tmp_path / f"{run}/trial.txt").write_text(ERROR if run % 400 == 0 else "done\n")
    answer = Logdir(tmp_path).explain()
    assert ([incident.run for incident in answer.incidents], answer.problems) == (["0", "400", "800"], [])


@pytest.mark.parametrize(("others", "problems"), [(300, 0), (1500, 1)])
def test_one_log_among_many_texts_is_read(tmp_path, others, problems):
    for number in range(others):
        (tmp_path / f"sample_{number}.txt").write_text("text\n")
    (tmp_path / "train.txt").write_text(ERROR)
    answer = Logdir(tmp_path).explain()
    assert (len(answer.incidents), len(answer.problems)) == (1, problems)
    assert Probe({str(tmp_path): None}).finds_memory_data()


def test_a_file_that_is_named_like_ours_and_is_not_is_a_problem(tmp_path):
    files = {"oom.pickle": pickle.dumps({"a": 1}), "memory_dump": bytes(range(256)), "snapshot.pkl": b""}
    for name, data in (files | {"state.pickle": pickle.dumps({"a": 1}), "zoom.dat": bytes(9)}).items():
        (tmp_path / name).write_bytes(data)
    assert {problem.path for problem in Logdir(tmp_path).explain().problems} == set(files)


def test_the_probe_reads_a_growing_log_from_where_it_ended(tmp_path):
    (log := tmp_path / "train.log").write_text("step done\n" * 300_000 + ERROR[:30])
    probe = Probe({str(tmp_path): None})
    assert not probe.finds_memory_data()
    with log.open("r+") as file:
        file.seek(10_000)
        file.write("\nKilled\n")  # It would be found if the old part were read again.
        file.seek(0, 2)
        file.write("...\n")
    assert not probe.finds_memory_data()
    with log.open("a") as file:
        file.write(ERROR)
    assert probe.finds_memory_data()
