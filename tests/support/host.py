"""Made-up samples of a job's RAM, for the kills that a test must not cause."""

from dataclasses import replace
from pathlib import Path

from tb_memplugin.capture.host.journal import Journal
from tb_memplugin.formats.host_samples import FILE_NAME
from tb_memplugin.memory.host.samples import HostSample, Limit, Process
from tb_memplugin.memory.runtime import Supervisor

MIB, GIB = 1 << 20, 1 << 30


def growing(count: int = 101, seconds: float = 600, outside: int = 0, shared: int = 0) -> list[HostSample]:
    """A process of nearly 2 GiB, and four workers that grow by 6 GiB, to the cgroup's limit."""
    samples = []
    for number in range(count):
        part = number / (count - 1)
        processes = [Process(10, "python", False, 2000 * MIB)]
        processes += [Process(pid, "pt_data_worker", True, int(1.5 * GIB * part)) for pid in range(11, 15)]
        used = sum(process.bytes for process in processes) + outside
        sample = HostSample(
            time=1.7e9 + seconds * part,
            processes=processes,
            limits={"cgroup": Limit(used, 8 * GIB + outside), "shared_memory": Limit(shared, 64 * MIB)},
            oom_kills=0,
        )
        samples.append(sample)
    return samples


def stored(
    folder: Path,
    samples: list[HostSample],
    exit_code: int | None = None,
    kernel_kills: bool = False,
    supervisor: Supervisor | None = None,
) -> Path:
    journal = Journal(folder / FILE_NAME, supervisor)
    for sample in samples:
        journal.add(sample)
    if exit_code is not None:
        journal.add(replace(samples[-1], time=samples[-1].time + 0.1, processes=[], oom_kills=int(kernel_kills)))
        journal.end(exit_code)
    return folder / FILE_NAME
