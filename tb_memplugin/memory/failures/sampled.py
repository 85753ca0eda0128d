"""What the samples of a job's RAM say: about how it ended, and about a failure that it printed."""

import signal
from dataclasses import replace
from itertools import pairwise

from ..allocators.shortage import Verdict
from ..host.samples import KILLING, LIMIT_NAMES, RLIMITS, HostRecord, Limit, LimitKind
from ..host.usage import HostUsage, usage_of
from ..runtime import Runtime
from ..sizes import MIB, Amount, format_share, format_size
from .incident import Incident, is_unproved_kill

NEAR_LIMIT = 0.9
SMALL_JOB = 256 * MIB
_KILL_SECONDS = 5  # A large process takes this long to go, once it is killed.
_ERROR_SECONDS = 0.5  # from a refusal to its traceback
_SIGKILL, _SIGBUS = 9, 7  # on Linux, where the samples were taken
KILLED_CODES = (-_SIGKILL, 128 + _SIGKILL)  # A shell between us and the process turns the first into the second.


def is_about_ram(incident: Incident) -> bool:
    """Whether the samples can add to it. An allocator with a pool has figures of its own."""
    return incident.runtime.allocator_kind in ("system", "killer")


def killed_by_kernel(record: HostRecord) -> Incident | None:
    """The first time that the kernel's OOM counter rose, and one of the job's processes then ended."""
    samples = record.samples
    for index, (before, after) in enumerate(pairwise(samples)):
        if before.oom_kills is None or (after.oom_kills or 0) <= before.oom_kills:
            continue
        listed = left = {process.pid for process in before.processes if process.pid > 0}
        for sample in samples[index + 1 :]:
            if sample is after or sample.time < after.time + _KILL_SECONDS:
                left = left & {process.pid for process in sample.processes}
        fullest = record.fullest_before(index, _ERROR_SECONDS)
        gone = [process for process in before.processes if process.pid in listed - left]
        # The counter also rises for a neighbour, and a healthy job may just have finished.
        if gone and (left or record.exit_code != 0):
            victim = max(gone, key=lambda process: process.bytes)
            stated = Verdict("exhaustion", "The kernel killed a process for memory: its OOM counter rose just then.")
            incident = _at_kill(record, fullest, kernel_confirms=True)
            return replace(incident, stated=stated, victim=f"{victim.name} ({victim.pid})")
    return None


def unexplained_end(record: HostRecord) -> Incident | None:
    """For a job that died without a message, and that the kernel did not kill. None if memory is no likely reason."""
    code, last = record.exit_code, len(record.samples) - 1
    if last < 0:
        return None
    if code in KILLED_CODES:
        return _suspected_kill(record, last, "The job was killed with signal 9.")
    if code == -_SIGBUS and (full := _near_limit(record, last, "shared_memory")):
        stated = Verdict("exhaustion", f"The job died of a bus error. {full}")
        shared = Incident(runtime=Runtime(place="shared_memory", allocator_kind="system"), stated=stated)
        return with_samples(shared, record, last)
    if not (record.broke_off or (code is not None and code < 0 and code != -signal.SIGINT)):
        return None
    what = f"The job was ended by signal {-code}." if code else "The job and its watcher were ended together."
    kinds = (*KILLING, *RLIMITS) if code in (-signal.SIGSEGV, -signal.SIGABRT) else KILLING
    fullest = record.fullest_before(last, _KILL_SECONDS)
    return _suspected_kill(record, last, what) if _near_limit(record, fullest, *kinds) else None


def with_samples(incident: Incident, record: HostRecord, index: int) -> Incident | None:
    """A failure that the job printed at this sample. None for a kill that the samples show was not for RAM."""
    runtime = incident.runtime
    if is_unproved_kill(incident):
        suspected = _suspected_kill(record, index, "A process of the job was killed.")
        return suspected and replace(suspected, activity=incident.activity)
    if runtime.allocator_kind == "killer":
        sampled = _at_kill(record, record.fullest_before(index, _KILL_SECONDS), kernel_confirms=None)
        figures = incident if incident.in_use else sampled
        return replace(incident, host=sampled.host, in_use=figures.in_use, limit=figures.limit)
    if runtime.supervisor:  # such as Ray, whose store has a size of its own
        return incident
    fullest = record.fullest_before(index, _ERROR_SECONDS)
    sample = record.samples[fullest]
    kind = (
        sample.tightest("shared_memory") if runtime.place == "shared_memory" else sample.tightest("machine", *RLIMITS)
    )
    incident = replace(incident, host=usage_of(record.samples[: fullest + 1], kind), time=incident.time or sample.time)
    if kind is None:
        return replace(incident, in_use=Amount.exactly(sample.total))
    limit = sample.limits[kind]
    stated = incident.stated
    if limit.share >= NEAR_LIMIT and (stated is None or stated.cause == "unknown"):
        stated = Verdict("exhaustion", f"The system refused more memory. {_fullness(kind, limit)}")
    # On a shared machine, what others hold says nothing about a refusal: Linux promises more than it has.
    in_use = sample.total if kind == "machine" else min(limit.used, limit.size)
    incident = replace(incident, in_use=Amount.exactly(in_use), limit=Amount.exactly(limit.size), stated=stated)
    if kind in RLIMITS:
        incident = incident.with_runtime(Runtime(supervisor="rlimit")).noting(
            f"What counts is {LIMIT_NAMES[kind]}, which includes memory that is reserved and never touched."
        )
    return incident


def _suspected_kill(record: HostRecord, index: int, what_happened: str) -> Incident | None:
    fullest = record.fullest_before(index, _KILL_SECONDS)
    has_counter = record.samples[index].oom_kills is not None and not record.broke_off
    by_rlimit = _near_limit(record, fullest, *RLIMITS)
    incident = _at_kill(record, fullest, False if has_counter else None, RLIMITS if by_rlimit else KILLING)
    sentences = [what_happened]
    if has_counter:
        sentences.append("The kernel's OOM counter did not rise, so it was not the kernel that killed it for memory.")
    if full := by_rlimit or _near_limit(record, fullest, *KILLING):
        sentences.append(f"{full} That suggests that RAM ran out, and does not prove it.")
    elif _was_large_and_growing(incident.host):
        sentences.append("It was still growing, but had reached no limit that can be seen from inside the job.")
        incident = replace(incident, limit=None, other_processes=None)  # The limit that it met is unknown.
    else:
        return None
    return replace(incident, stated=Verdict("unknown", " ".join(sentences)))


def _was_large_and_growing(usage: HostUsage | None) -> bool:
    """A scheduler that polls, or an outer cgroup, has a limit of its own."""
    return bool(usage and usage.job_bytes >= SMALL_JOB and usage.growth and usage.growth.is_recent)


def _at_kill(
    record: HostRecord, index: int, kernel_confirms: bool | None, kinds: tuple[LimitKind, ...] = KILLING
) -> Incident:
    sample = record.samples[index]
    kind = sample.tightest(*kinds)
    limit = sample.limits[kind] if kind else None
    supervisor = (record.supervisor or "cgroup") if kind == "cgroup" else "rlimit" if kind in RLIMITS else None
    return Incident(
        runtime=Runtime(place="host", allocator_kind="killer", supervisor=supervisor),
        time=sample.time,
        in_use=Amount.exactly(sample.total),
        limit=Amount.exactly(limit.size) if limit else None,
        other_processes=Amount.exactly(max(limit.used - sample.total, 0)) if limit and kind in KILLING else None,
        host=usage_of(record.samples[: index + 1], kind, kernel_confirms),
    )


def _near_limit(record: HostRecord, index: int, *kinds: LimitKind) -> str | None:
    """A sentence about a limit that was nearly reached. A small job on a full machine is not what filled it."""
    sample = record.samples[index]
    for kind, limit in sample.limits.items():
        is_bystander = kind in KILLING and sample.total < min(SMALL_JOB, limit.used / 2)
        if kind in kinds and limit.share >= NEAR_LIMIT and not is_bystander:
            return _fullness(kind, limit)
    return None


def _fullness(kind: LimitKind, limit: Limit) -> str:
    return f"{format_share(limit.share)} of {LIMIT_NAMES[kind]}, {format_size(limit.size)}, was in use."
