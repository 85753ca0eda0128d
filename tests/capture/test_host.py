"""Host memory: real processes under rlimits, and a stand-in for the kernel's cgroup files."""

import os
import subprocess
import sys
import time
from dataclasses import replace

import pytest
from support.host import GIB, MIB, growing, stored

from tb_memplugin import Logdir
from tb_memplugin.capture.host.journal import MOST_SAMPLES, Journal
from tb_memplugin.capture.host.limits import Limits
from tb_memplugin.capture.host.tree import ProcessTree
from tb_memplugin.formats.host_samples import read_samples
from tb_memplugin.memory.host.samples import Limit, Sighting

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux is sampled.")

# The jobs wait for the wrapper, which on a busy machine could otherwise miss what they do.
GROWS = """
import json, os, resource, sys, time, traceback
kept, filler = [], b"\\n" * (1 << 18)
def wait_for_entry(holds):
    if "TF_BFC_MEMORY_DUMP" not in os.environ: return wait_until_relayed()  # There is no file.
    path = os.path.dirname(os.environ["TF_BFC_MEMORY_DUMP"]) + "/host_memory.jsonl"
    while not os.path.exists(path) or not any(holds(json.loads(line)) for line in open(path) if line[-1] == "\\n"):
        time.sleep(0.02)
def wait_until_sampled(size=0):
    wait_for_entry(lambda entry: any(each[0] == os.getpid() and each[3] >= size for each in entry.get("processes", ())))
def wait_until_relayed():
    os.write(2, filler)  # far more than a pipe holds
def grow(mib):
    wait_until_sampled()
    for _ in range(mib // 10): kept.append(b"x" * (10 << 20)); time.sleep(0.02)
    wait_until_sampled(len(kept) * (10 << 20))
sys.excepthook = lambda *error: (traceback.print_exception(*error), wait_until_relayed())
"""
CAP = "resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))"


def failures(folder):
    answer = Logdir(folder).explain()
    assert answer.problems == []
    return answer.incidents


def test_a_memory_error_gets_its_figures_and_the_process_that_grew(wrapped, tmp_path):
    done = subprocess.run(wrapped(f"{GROWS}{CAP}; print(os.getpid()); grow(999)"), capture_output=True, text=True)
    (failure,) = failures(tmp_path)
    assert (done.returncode, failure.place, failure.cause, failure.limit_bytes) == (1, "host", "exhaustion", 400 * MIB)
    assert 360 * MIB < failure.in_use_bytes <= 400 * MIB
    growth = failure.host.growth
    assert f"({done.stdout.strip()})" in growth.name
    sizes = failure.host.groups[0].bytes
    assert sizes[-1] - sizes[0] > 300 * MIB
    assert growth.sentence in " ".join(done.stderr.split())


def test_each_of_several_errors_gets_the_figures_of_its_own_time(wrapped, tmp_path):
    code = f"""{GROWS}
import numpy
for length in (1 << 50, 1 << 51):
    grow(100)
    try: numpy.empty(length, "i1")
    except MemoryError: traceback.print_exc()
    wait_for_entry(lambda entry: entry.get("request") == length)
"""
    subprocess.run(wrapped(code), capture_output=True)
    found = [(each.cause, each.request_bytes, each.in_use_bytes // (100 * MIB)) for each in failures(tmp_path)]
    assert found == [("over_limit", 1 << 50, 1), ("over_limit", 1 << 51, 2)]


def test_a_worker_that_fails_is_named(wrapped, tmp_path):
    code = f"{GROWS}grow(50)\nif os.fork(): os.wait()\nelse: {CAP}; print(os.getpid()); grow(999)"
    pid = int(subprocess.run(wrapped(code), capture_output=True).stdout)
    (failure,) = failures(tmp_path)
    assert f"(worker {pid})" in failure.host.growth.name


def test_a_small_job_that_someone_killed_is_not_blamed_on_memory(wrapped, tmp_path):
    done = subprocess.run(wrapped(f"{GROWS}grow(50); os.kill(os.getpid(), 9)"), capture_output=True)
    assert (done.returncode, list(tmp_path.glob("logs/*"))) == (-9, [])
    assert b"Nothing points to memory" in done.stderr


def test_nor_is_one_whose_shell_says_killed(wrapper, tmp_path):
    (job := tmp_path / "job.py").write_text(f"{GROWS}wait_until_sampled(); os.kill(os.getpid(), 9)")
    done = subprocess.run([*wrapper(), "bash", "-c", f"{sys.executable} {job}; exit $?"], capture_output=True)
    assert (done.returncode, b"Killed" in done.stderr, failures(tmp_path)) == (137, True, [])
    assert b"Nothing points to memory" in done.stderr


@pytest.mark.parametrize("kill", ["kill", "killpg"])
def test_a_growing_job_leaves_its_samples_when_the_wrapper_is_killed(wrapped, tmp_path, kill):
    command = wrapped(f"{GROWS}grow(500); os.{kill}(os.getppid(), 9); time.sleep(999)")
    assert b"below every limit" in subprocess.run(command, capture_output=True, start_new_session=True).stderr
    (failure,) = failures(tmp_path)
    assert (failure.place, failure.cause, failure.host.kernel_confirms) == ("host", "unknown", False)
    assert 300 * MIB < failure.in_use_bytes < 600 * MIB


def test_the_figures_are_printed_even_if_nothing_can_be_stored(wrapped, tmp_path):
    (tmp_path / "file").touch()
    done = subprocess.run(wrapped(f"{GROWS}{CAP}; grow(999)", logdir=tmp_path / "file/logs"), capture_output=True)
    assert b"RAM by process" in done.stderr


def test_shared_pages_count_once_and_copies_count_for_the_worker():
    code = """
import mmap, os, sys
private, shared = bytearray(b"x" * (100 << 20)), mmap.mmap(-1, 50 << 20)
shared.write(b"x" * (50 << 20))
print(flush=True); input()
for worker in range(8):
    if not os.fork():
        shared[::4096]
        if worker == 0: private[: 40 << 20 : 4096] = bytes(10 << 10)
        print(flush=True)
        break
sys.stdin.read()
"""
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as job:
        tree = ProcessTree(job.pid)
        job.stdout.readline()
        tree.sample()
        job.stdin.write(b"\n")
        job.stdin.flush()
        job.stdout.read(8)
        assert 150 * MIB < sum(process.bytes for process in tree.sample()) < 200 * MIB  # before any measurement
        tree.measure_sharing()
        parent, copier, *others, shared = tree.sample()
    assert (parent.pid, parent.is_worker, copier.is_worker, len(others)) == (job.pid, False, True, 7)
    assert [round(each.bytes / (10 * MIB) - 0.4) for each in (parent, copier, shared)] == [10, 4, 5]
    assert all(worker.bytes < 4 * MIB for worker in others)


MACHINE = {
    "proc/meminfo": "MemTotal: 8388608 kB\nMemAvailable: 6291456 kB\nSwapTotal: 0 kB\nSwapFree: 0 kB\n",
    "proc/vmstat": "pgfault 5\noom_kill 9\n",
}
CGROUPS = {
    "version 2, limited above the job": {
        "proc/7/cgroup": "0::/slurm/job/task\n",
        "sys/fs/cgroup/slurm/job/task/memory.max": "max\n",
        "sys/fs/cgroup/slurm/job/task/memory.current": "5\n",
        "sys/fs/cgroup/slurm/job/task/memory.events": "oom 4\noom_kill 2\noom_group_kill 0\n",
        "sys/fs/cgroup/slurm/job/memory.max": "1000\n",
        "sys/fs/cgroup/slurm/job/memory.current": "990\n",
        "sys/fs/cgroup/slurm/job/memory.stat": "anon 700\ninactive_file 200\nactive_file 90\n",
        "sys/fs/cgroup/slurm/memory.max": "9000\n",
        "sys/fs/cgroup/slurm/memory.current": "1000\n",
    },
    "version 1, in a container that sees only its own": {
        "proc/7/cgroup": "5:cpu,cpuacct:/docker/a1\n4:memory:/docker/a1\n0::/\n",
        "sys/fs/cgroup/memory/memory.limit_in_bytes": "1000\n",
        "sys/fs/cgroup/memory/memory.usage_in_bytes": "990\n",
        "sys/fs/cgroup/memory/memory.stat": "inactive_file 1\ntotal_inactive_file 200\ntotal_active_file 90\n",
        "sys/fs/cgroup/memory/memory.oom_control": "oom_kill_disable 0\nunder_oom 0\noom_kill 2\n",
    },
}


def limits_of(files, root):
    for name, text in (MACHINE | files).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return Limits(7, root)


@pytest.mark.parametrize("files", CGROUPS.values(), ids=CGROUPS)
def test_the_cgroups_limit_its_use_without_the_file_cache_and_its_kills(files, tmp_path):
    limits = limits_of(files, tmp_path)
    assert limits.sample() == {"machine": Limit(2 * GIB, 8 * GIB), "cgroup": Limit(700, 1000)}
    assert limits.oom_kills() == 2


def test_without_a_cgroup_the_machine_counts(tmp_path):
    limits = limits_of({}, tmp_path)
    assert (list(limits.sample()), limits.oom_kills()) == (["machine"], 9)


def test_a_week_of_samples_stays_small_and_keeps_its_spike_its_failure_and_its_end(tmp_path):
    journal, samples = Journal(tmp_path / "samples.jsonl", None), growing(count=20_000, seconds=7 * 86400)
    samples[777] = replace(samples[-1], time=samples[777].time)
    for sample in samples:
        journal.add(sample)
        if sample is samples[3000]:
            journal.add_sighting(Sighting(sample.time + 1, None))
    kept = read_samples((tmp_path / "samples.jsonl").read_bytes())[0].samples
    assert 300 < len(kept) <= MOST_SAMPLES
    assert all(sample in kept for sample in (samples[0], samples[777], samples[3000], *samples[-50:]))
    assert os.listdir(tmp_path) == ["samples.jsonl"]


def test_a_kill_that_the_kernel_counted_is_proved_and_counted_once(tmp_path):
    stored(tmp_path, growing(), exit_code=-9, kernel_kills=True, supervisor="slurm")
    (tmp_path / "oom.log").write_text("Killed\n")
    (failure,) = failures(tmp_path)
    assert (failure.cause, failure.place, failure.limit_bytes) == ("exhaustion", "host", 8 * GIB)
    assert (failure.host.kernel_confirms, failure.in_use_bytes) == (True, growing()[-1].total)
    assert failure.host.growth.name == "4 workers (pt_data_worker)"
    assert failure.host.growth.bytes_per_second == pytest.approx(6 * GIB / 600, rel=0.01)
    assert failure.headline == "4 workers (pt_data_worker) grew by 5.82 GiB, until RAM ran out"
    assert all(remedy in failure.findings[0].fix for remedy in ("cache in the data set", "--mem"))


def test_growth_does_not_lead_a_refusal_far_from_the_limit(tmp_path):
    samples, journal = growing()[:50], Journal(tmp_path / "host_memory.jsonl", None)
    for sample in samples:
        journal.add(sample)
    journal.add_sighting(Sighting(samples[-1].time, None))
    journal.end(1)
    (tmp_path / "oom.log").write_text("MemoryError\n")
    (failure,) = failures(tmp_path)
    assert [each.kind for each in failure.findings] == ["host_memory", "process_growth"]


def test_growth_leads_a_kill_without_a_reason_and_does_not_claim_to_prove_it(tmp_path):
    stored(tmp_path, growing()[:50], exit_code=-9)
    (failure,) = failures(tmp_path)
    assert (failure.cause, [each.kind for each in failure.findings]) == ("unknown", ["process_growth", "killed"])
    assert failure.headline.endswith(", and then the job was killed")
    assert failure.limit_bytes is None


@pytest.mark.parametrize(
    ("samples", "ending", "labels"),
    [
        (growing(), {"exit_code": -9}, [("unknown", "growing workers")]),
        (growing()[-10:], {"exit_code": -9}, [("unknown", "killed")]),  # They grew too little to be the story.
        (growing(), {"exit_code": -15}, [("unknown", "growing workers")]),
        (growing(), {}, [("unknown", "growing workers")]),  # Its sampler was killed too.
        (growing(), {"exit_code": -2}, []),
        (growing(), {"exit_code": 1}, []),
        (growing(), {"exit_code": 0, "kernel_kills": True}, []),  # a neighbour's kill
        (growing()[:20], {}, []),
        (growing()[:20], {"exit_code": -15}, []),
        (growing(outside=24 * GIB), {"exit_code": -9, "kernel_kills": True}, [("exhaustion", "RAM taken by others")]),
        (growing(shared=64 * MIB), {"exit_code": -7}, [("exhaustion", "shared memory")]),
    ],
)
def test_how_the_job_ended(tmp_path, samples, ending, labels):
    stored(tmp_path, samples, **ending)
    assert [(failure.cause, failure.label) for failure in failures(tmp_path)] == labels


def test_a_full_job_that_still_runs_is_no_failure_until_its_sampler_falls_silent(tmp_path, monkeypatch):
    samples = growing()
    stored(tmp_path, samples)
    logdir = Logdir(tmp_path)
    with monkeypatch.context() as then:
        then.setattr(time, "time", lambda: samples[-1].time + 1)
        assert logdir.explain().incidents == []
    logdir.refresh()
    assert len(logdir.explain().incidents) == 1


def test_a_cut_last_line_is_left_out_and_other_damage_is_named(tmp_path):
    path = stored(tmp_path, growing(), exit_code=-9)
    whole = path.read_bytes()
    path.write_bytes(whole[:-60])
    assert len(failures(tmp_path)) == 1
    path.write_bytes(whole.replace(b"limits", b"", 1))
    assert "damaged" in Logdir(tmp_path).explain().problems[0].message


def test_a_peak_between_two_samples_is_known_from_the_kernels_count():
    code = "len(b'x' * (200 << 20)); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as job:
        job.stdout.readline()
        tree = ProcessTree(job.pid)
        (process,) = tree.sample()
        job.communicate(b"\n")
    assert process.bytes < 50 * MIB
    assert (tree.below_peaks(), tree.peak_data()) == pytest.approx((200 * MIB, 200 * MIB), rel=0.2)
