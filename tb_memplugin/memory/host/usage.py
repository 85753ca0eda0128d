"""The samples up to a failure as a chart by process, and the process that grew."""

from bisect import bisect
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from ..sizes import MIB, counted, format_size
from .samples import LIMIT_NAMES, HostSample, Limit, LimitKind

NAMED_GROUPS = 6
_NOTABLE_GAIN, _LEAST_GAIN = 0.05, 4 * MIB  # of what the job held at the end
_ONE_WORKER = 0.8  # If one worker has this share of all workers' memory, it is named alone.


@dataclass(frozen=True)
class ProcessGroup:
    """A process, or all the workers of one name."""

    name: str
    is_workers: bool
    bytes: list[int]  # at each sample


@dataclass(frozen=True)
class ProcessGrowth:
    name: str
    is_workers: bool
    gained_bytes: int
    bytes_per_second: float
    is_recent: bool  # whether it grew in the second half of the job's time
    sentence: str


@dataclass(frozen=True, kw_only=True)
class HostUsage:
    seconds: list[float]  # of each sample, since the job's start
    groups: list[ProcessGroup]  # the largest first
    limit_name: str | None
    limit_bytes: int | None
    counted_bytes: list[int | None]  # at each sample, all that counted against that limit
    shared_memory_bytes: int | None  # in /dev/shm, at the last sample
    shared_memory_limit_bytes: int | None
    growth: ProcessGrowth | None
    kernel_confirms: bool | None  # of a kill: whether the kernel's OOM counter rose. None if it could not be read.

    @property
    def job_bytes(self) -> int:
        return sum(group.bytes[-1] for group in self.groups)


def usage_of(samples: list[HostSample], kind: LimitKind | None, kernel_confirms: bool | None = None) -> HostUsage:
    seconds, groups = [sample.time - samples[0].time for sample in samples], _groups(samples)
    limits: list[Limit | None] = [sample.limits.get(kind) if kind else None for sample in samples]
    shared = samples[-1].limits.get("shared_memory")
    rest = groups[NAMED_GROUPS:]
    rest_by_sample = zip(*(group.bytes for group in rest), strict=True)
    others = ProcessGroup("Other processes of the job", False, [sum(sizes) for sizes in rest_by_sample])
    return HostUsage(
        seconds=seconds,
        groups=groups[:NAMED_GROUPS] + ([others] if rest else []),
        limit_name=LIMIT_NAMES[kind] if kind else None,
        limit_bytes=limits[-1].size if limits[-1] else None,
        counted_bytes=[limit.used if limit else None for limit in limits],
        shared_memory_bytes=shared.used if shared else None,
        shared_memory_limit_bytes=shared.size if shared else None,
        growth=_growth(groups, seconds),
        kernel_confirms=kernel_confirms,
    )


def _groups(samples: list[HostSample]) -> list[ProcessGroup]:
    """Workers are summed by name, since they come and go with each epoch."""
    last = samples[-1].processes
    workers = Counter(process.name for process in last if process.is_worker)
    in_workers = sum(process.bytes for process in last if process.is_worker)
    alone = {process.pid for process in last if process.bytes >= _ONE_WORKER * in_workers}
    latest = {process.pid: process for sample in samples for process in sample.processes}  # A process can be renamed.
    held: defaultdict[tuple[str, bool], list[int]] = defaultdict(lambda: [0] * len(samples))
    for number, sample in enumerate(samples):
        for pid, _, _, size in sample.processes:
            _, name, is_worker, _ = latest[pid]
            if is_worker and pid not in alone:
                name = f"{counted(workers[name], 'worker') if workers[name] else 'Earlier workers'} ({name})"
            elif pid > 0:
                name = f"{name} ({'worker ' if is_worker else ''}{pid})"
            held[name, is_worker][number] += size
    groups = [ProcessGroup(name, is_workers, sizes) for (name, is_workers), sizes in held.items()]
    return sorted(groups, key=lambda group: (-group.bytes[-1], -max(group.bytes)))


def _growth(groups: list[ProcessGroup], seconds: list[float]) -> ProcessGrowth | None:
    """Every job grows while it starts. So the second half of its time decides, unless it was flat or just the same."""
    recent = _growth_since(bisect(seconds, seconds[-1] / 2) - 1, groups, seconds)
    whole = _growth_since(0, groups, seconds)
    if not (recent and whole):
        return recent or (whole and replace(whole, is_recent=False))
    is_steady = whole.name == recent.name and 0.5 < whole.bytes_per_second / recent.bytes_per_second < 2
    return whole if is_steady else recent


def _growth_since(first: int, groups: list[ProcessGroup], seconds: list[float]) -> ProcessGrowth | None:
    group = max(groups, key=lambda each: each.bytes[-1] - each.bytes[first], default=None)
    gain = group.bytes[-1] - group.bytes[first] if group else 0
    if group is None or gain < max(_NOTABLE_GAIN * sum(each.bytes[-1] for each in groups), _LEAST_GAIN):
        return None
    # The time before the rise began, and after it ended, must not thin out its rate.
    base, later = group.bytes[first], range(first, len(seconds))
    start = max(number for number in later if group.bytes[number] <= base + 0.02 * gain)
    end = min(number for number in later if number > start and group.bytes[number] >= base + 0.98 * gain)
    before, after, took = group.bytes[start], group.bytes[end], max(seconds[end] - seconds[start], 0.001)
    rate = (after - before) / took
    return ProcessGrowth(
        name=group.name,
        is_workers=group.is_workers,
        gained_bytes=after - before,
        bytes_per_second=rate,
        is_recent=True,
        sentence=f"{group.name} grew from {format_size(before)} to {format_size(after)} in {_duration(took)}, "
        f"which is {_rate(rate)}.",
    )


def _duration(seconds: float) -> str:
    unit, length = ("h", 3600) if seconds >= 7200 else ("min", 60) if seconds >= 120 else ("s", 1)
    return f"{seconds / length:.3g} {unit}"


def _rate(per_second: float) -> str:
    return f"{format_size(per_second)} a second" if per_second >= MIB else f"{format_size(3600 * per_second)} an hour"
