import pickle
import random

import numpy as np
import pytest
from support.pools import EPOCH, MIB, dump_name, dump_of, laid_out, report_of
from support.torch import BASE, event, segment

from tb_memplugin import Logdir
from tb_memplugin.memory.pool.figures import Census
from tb_memplugin.memory.traces.growth import Sample, find_growth
from tb_memplugin.web.report.subject import Wanted, choose

WEIGHTS = [4 * MIB] * 8
BLOCK = 512 * MIB


def growth_of(pools):
    censuses = (Census(*np.unique([*WEIGHTS, *sizes], return_counts=True)) for sizes in pools)
    return find_growth([Sample(census, step) for step, census in enumerate(censuses)])


def lengths(seed, count=40, low=8, high=512):
    return [1024 * length for length in random.Random(seed).sample(range(low, high), count)]


def batch(length):
    return [length * factor for factor in (1, 1, 2, 4, 4, 8, 16)]


@pytest.mark.parametrize(
    ("counts", "leaks"),
    [
        (range(5, 25), True),
        ([9] * 20, False),
        ([2, 5, *[9] * 18], False),
        ([3, 12, 5, 9] * 5, False),
        ([*range(16), *[16] * 4], False),
    ],
)
def test_a_size_leaks_only_if_it_keeps_rising(counts, leaks):
    growth = growth_of([MIB] * count for count in counts)
    assert (growth and (growth.size, growth.bytes_per_step)) == ((MIB, MIB) if leaks else None)


@pytest.mark.parametrize("seed", range(10))
def test_each_shape_of_leak_is_found_and_measured(seed):
    wide, narrow, steps = lengths(seed, high=4096), lengths(seed, low=256), range(1, 41)
    leaks = [
        ("total", sum(wide[1:]), [wide[:n] for n in steps]),
        ("size_class", sum(narrow[1:]), [narrow[:n] for n in steps]),
        ("tensor", sum(wide[1:]), [[sum(wide[:n])] for n in steps]),
        ("size", 39 * 100_000, [[100_000] * n + batch(wide[n - 1]) for n in steps]),
    ]
    for shape, gained, pools in leaks:
        growth = growth_of(pools)
        assert (growth.shape, growth.gained_bytes) == (shape, pytest.approx(gained, rel=0.02))


@pytest.mark.parametrize("seed", range(10))
def test_healthy_jobs_do_not_leak(seed):
    varied = lengths(seed)
    assert not growth_of(map(batch, varied))
    assert not growth_of(map(batch, sorted(varied)))
    assert not growth_of(varied[max(n - 24, 0) : n] for n in range(40))
    assert not growth_of([[], WEIGHTS, [*WEIGHTS, 256], [*WEIGHTS, 256, 512]])


def write_dumps(folder, counts, start=0, shift=0, every=60):
    for number, count in enumerate(counts):
        chunks = [c._replace(address=c.address + shift) for c in laid_out([*WEIGHTS, *[MIB] * count])]
        (folder / dump_name(EPOCH + start + every * number)).write_bytes(dump_of(chunks))


def only_growth(folder):
    (track,) = Logdir(folder).explain().tracks
    return track.growth


@pytest.mark.parametrize("shift", [0, 1 << 40])
def test_a_rerun_into_the_same_folder_hides_no_leak(tmp_path, shift):
    write_dumps(tmp_path, range(2, 22))
    write_dumps(tmp_path, range(2, 12), start=9000, shift=shift)
    assert only_growth(tmp_path).gained_bytes == 9 * MIB


def test_processes_that_write_in_turn_are_judged_apart(tmp_path):
    write_dumps(tmp_path, range(2, 12))
    write_dumps(tmp_path, [30] * 10, start=30, shift=1 << 40)
    assert only_growth(tmp_path).gained_bytes == 9 * MIB


def test_the_leak_of_an_earlier_process_is_not_blamed_for_a_failure(tmp_path):
    write_dumps(tmp_path, range(2, 22))
    write_dumps(tmp_path, [3, 2, 3], start=9000, shift=1 << 40)
    report = report_of(laid_out([63 * MIB, -MIB]), request=2 * MIB, limit=64 * MIB, time=EPOCH + 9500)
    (tmp_path / "stderr.log").write_text(report)
    answer = Logdir(tmp_path).explain()
    assert any("earlier process" in track.growth.sentence for track in answer.tracks if track.growth)
    assert "leak" not in [finding.label for finding in answer.incidents[0].findings]
    assert answer.incidents[0].growth_track is None


def test_a_failure_and_its_report_name_the_track_of_its_leak_also_after_a_rerun(tmp_path):
    write_dumps(tmp_path, range(2, 22))
    report = report_of(laid_out([63 * MIB, -MIB]), request=2 * MIB, limit=64 * MIB, time=EPOCH + 1500)
    (tmp_path / "stderr.log").write_text(report)
    write_dumps(tmp_path, [3, 2, 3], start=9000, shift=1 << 40)
    answer = (logdir := Logdir(tmp_path)).explain()
    (growing,) = (track.id for track in answer.tracks if track.growth)
    assert (answer.incidents[0].growth_track, choose(logdir, answer, Wanted()).track) == (growing, growing)


def test_dumps_of_a_sweep_are_no_leak(tmp_path):
    for number in range(6):
        write_dumps(tmp_path, [4 * number + 2], start=600 * number, shift=number << 40)
    assert only_growth(tmp_path) is None


@pytest.mark.parametrize(
    ("name", "numbers", "leaks"),
    [
        ("step", (6, 12, 24), True),
        ("gpt", (6, 12, 18), True),
        ("layers", (6, 12, 18), False),
        ("gpt", (6, 12, 24), False),
    ],
)
def test_names_tell_a_sweep_from_a_series(tmp_path, name, numbers, leaks):
    for number in numbers:
        pool = {"segments": [segment(BASE, [2 * MIB] * number, line=7)]}
        (tmp_path / f"{name}{number}.pickle").write_bytes(pickle.dumps(pool))
    growth = only_growth(tmp_path)
    assert (growth and [owner.name for owner in growth.owners]) == (["model.py:7 forward"] if leaks else None)


def write_history(folder, rounds, loads_batch):
    """Each round keeps a block, and frees one ten times as large. The last request fails."""
    in_main = [{"filename": "/src/train.py", "line": 5, "name": "main"}]
    events, scratch = [], BASE + BLOCK * rounds
    for number in range(rounds):
        made = event("alloc", 10 * BLOCK, addr=scratch) | ({"frames": in_main} if loads_batch else {})
        kept = event("alloc", BLOCK, line=7, addr=BASE + BLOCK * number)
        events += [made, kept, event("free_completed", 10 * BLOCK, addr=scratch)]
    events.append(event("oom", 11 * BLOCK, device_free=0))
    pool = segment(BASE, [*[BLOCK] * rounds, -10 * BLOCK], line=7)
    (folder / "snapshot.pickle").write_bytes(pickle.dumps({"segments": [pool], "device_traces": [events]}))


def test_a_trace_that_leaks_says_so_and_so_does_its_failure(tmp_path, command):
    write_history(tmp_path, 30, loads_batch=True)
    growth = Logdir(tmp_path).timeline().traces[0].growth
    assert (growth.bytes_per_step, growth.owners[0].name) == (BLOCK, "model.py:7 forward")
    assert growth.sentence in " ".join(command("timeline", tmp_path).split())
    assert growth.sentence in Logdir(tmp_path).explain().incidents[0].findings[0].evidence


def test_the_layers_of_a_forward_pass_are_not_steps(tmp_path):
    write_history(tmp_path, 30, loads_batch=False)
    assert Logdir(tmp_path).timeline().traces[0].growth is None
