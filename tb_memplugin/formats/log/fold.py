"""Counts each failure of a run once, however often and wherever its text is repeated, and never takes two for one."""

import re
from bisect import bisect
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import permutations

from ...memory.allocators.bfc import LONGEST_RETRY, SHORTEST_RETRY
from ...memory.failures.incident import Incident, OtherRequest, is_unproved_kill
from ...memory.runtime import Runtime
from ...memory.sizes import value_of
from .mention import Mention, combined, same_failure
from .printed import WIDEST_ZONE, ZONE_STEP

# How far back a repeat is looked for. This keeps a log with thousands of failures linear.
_RECENT_REPORTS, _RECENT_ERRORS = 64, 8
_SAME_END = 10_000  # lines within which the shell, the launcher and the scheduler all tell of one kill
_STALLED = 64  # allocations. A job that has caught an error and gone on makes more.
# What differs between the logs of one job: the stream, and the number or date and the packing of a rotated file
_NOT_THE_JOB = re.compile(r"std(out|err)|\.(out|err|log|txt)\b.*|(?<=\.)[oe](?=\d+$)|^(out|err)(put|or)?$")


def fold(mentions: list[Mention]) -> list[Mention]:
    """`mentions` are those of one run, file after file and each file in order. So are the failures."""
    failures = _with_errors_merged(mentions, _original_reports(mentions))
    return _without_follow_up_kills(_with_threads_merged(failures))


def _original_reports(mentions: list[Mention]) -> list[int]:
    """The index of each report, leaving out copies. Of two copies, one with figures is preferred."""
    originals: dict[object, int] = {}
    for index, mention in enumerate(mentions):
        if mention.is_report:
            incident = mention.incident
            key = (mention.process, mention.stamp, incident.allocator, incident.request) if mention.stamp else index
            if key not in originals or (incident.in_use and not mentions[originals[key]].incident.in_use):
                originals[key] = index
    return sorted(originals.values())


def _with_errors_merged(mentions: list[Mention], reports: list[int]) -> list[Mention]:
    """Merges each error into the failure that it repeats, if there is one."""
    kept = {index: mentions[index] for index in reports}
    copied = _files_with_copies(mentions)
    errors_by_job: defaultdict[str, list[int]] = defaultdict(list)
    errors_by_figures: defaultdict[object, list[int]] = defaultdict(list)
    for index, echo in enumerate(mentions):
        if echo.is_report:
            continue
        job, at = _job_of(echo.file), bisect(reports, index)
        alike = errors_by_figures[job, echo.incident.allocator, echo.incident.request, echo.incident.in_use]
        candidates = (
            *reports[max(at - _RECENT_REPORTS, 0) : at][::-1],
            *reports[at : at + _RECENT_REPORTS],
            *alike[-_RECENT_REPORTS:],
            *errors_by_job[job][-_RECENT_ERRORS:][::-1],
        )
        found = next((number for number in candidates if _repeats(echo, kept[number], copied)), None)
        if found is None:
            kept[index] = echo
            errors_by_job[job].append(index)
            alike.append(index)
        elif not (kept[found].is_report and kept[found].incident.request is None):
            # A report without its header gets a request only from the error right after it, which `assemble` saw to.
            known = kept[found]
            incident = combined(known.incident, echo.incident)
            kept[found] = replace(
                known, incident=incident, process=known.process or echo.process, stamp=known.stamp or echo.stamp
            )
    return [kept[index] for index in sorted(kept)]


def _repeats(echo: Mention, known: Mention, copied: set[tuple[str, str]]) -> bool:
    # A launcher repeats a worker's error without its label. Two labels are two processes.
    if echo.process and known.process and echo.process != known.process:
        return False
    if echo.file != known.file:
        is_same_job = _job_of(echo.file) == _job_of(known.file) or (echo.file, known.file) in copied
        if not (is_same_job or _coincide(echo, known)):
            return False
    elif echo.incident.runtime.allocator_kind == "killer" and abs(echo.line - known.line) > _SAME_END:
        return False
    return same_failure(known.incident, echo.incident)


@lru_cache(maxsize=1024)
def _job_of(file: str) -> str:
    """The same for job.out, job.err and job.log.1.gz, but not for slurm-1.out and slurm-2.out."""
    return _NOT_THE_JOB.sub("", file.rpartition("/")[2].lower())


def _files_with_copies(mentions: list[Mention]) -> set[tuple[str, str]]:
    """Pairs of files that hold the very same report, and so are of one job whatever their names."""
    files: defaultdict[object, dict[str, None]] = defaultdict(dict)
    for mention in mentions:
        if mention.is_report and mention.stamp:
            files[mention.stamp, mention.thread, mention.incident.request][mention.file] = None
    return {pair for group in files.values() for pair in permutations(list(group)[:_RECENT_ERRORS], 2)}


def _coincide(echo: Mention, report: Mention) -> bool:
    """`record` stores an error on its own, under the time at which the allocator gave up."""
    if not (report.is_report and echo.stamp and report.stamp):
        return False
    apart = abs(echo.stamp.seconds - report.stamp.seconds)
    if echo.stamp.clock != report.stamp.clock:
        apart = min(apart % ZONE_STEP, -apart % ZONE_STEP) if apart <= WIDEST_ZONE + 1 else apart
    return apart < 1


def _with_threads_merged(failures: list[Mention]) -> list[Mention]:
    """When ops run in parallel, each thread that was waiting for memory prints a report of the same pool."""
    crashes: list[list[Mention]] = []
    latest: dict[object, list[Mention]] = {}
    for mention in failures:
        pool = (mention.file, mention.process, mention.incident.allocator, mention.pool_address)
        is_known_pool = mention.is_report and (mention.process or mention.pool_address is not None)
        if is_known_pool and pool in latest and _same_crash(latest[pool], mention):
            latest[pool].append(mention)
        else:
            crashes.append([mention])
            if is_known_pool:
                latest[pool] = crashes[-1]
    return [_as_one(crash) for crash in crashes]


def _same_crash(crash: list[Mention], report: Mention) -> bool:
    first, last = crash[0], crash[-1]
    if not (first.stamp and last.stamp and report.stamp):
        return False
    was_waiting_with_first = abs(report.stamp.seconds - first.stamp.seconds) < SHORTEST_RETRY
    if was_waiting_with_first:
        return not report.thread or all(report.thread != other.thread for other in crash)
    # Background threads, such as those of tf.data, go on to their next request while the job is ending.
    if len(crash) == 1 or report.allocation_count is None or last.allocation_count is None:
        return False
    made = report.allocation_count - last.allocation_count
    return report.stamp.seconds - last.stamp.seconds < LONGEST_RETRY and 0 <= made < _STALLED


def _as_one(crash: list[Mention]) -> Mention:
    first, *others = crash
    if not others:
        return first
    incident = replace(
        first.incident,
        runtime=reduce(Runtime.completed_by, (each.incident.runtime for each in crash)),
        activity=next(filter(None, (each.incident.activity for each in crash)), None),
        other_requests=tuple(OtherRequest(each.incident.op, value_of(each.incident.request)) for each in others),
    )
    return replace(first, incident=incident)


def _without_follow_up_kills(failures: list[Mention]) -> list[Mention]:
    """When one process fails, launchers kill the others. Such a kill is no sign that RAM ran out too."""
    lines = defaultdict(list)
    for mention in failures:
        if not _only_suggests(mention.incident):
            lines[mention.file].append(mention.line)

    def is_near_a_failure(mention: Mention) -> bool:
        known = lines[mention.file]
        at = bisect(known, mention.line)
        return any(abs(line - mention.line) < _SAME_END for line in known[max(at - 1, 0) : at + 1])

    return [mention for mention in failures if not (_only_suggests(mention.incident) and is_near_a_failure(mention))]


def _only_suggests(incident: Incident) -> bool:
    is_retried = incident.runtime.settings.pinned and incident.runtime.allocator_kind == "driver" and incident.stated
    return bool(is_retried) or is_unproved_kill(incident)
