"""Puts a log's statements together into mentions of failures."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from typing import cast

from ...memory.failures.incident import Incident
from .details import with_details
from .mention import Mention, combined, same_failure
from .report import Report
from .statements import Detail, Harmless, Printed, ReportLine, ReportPart
from .unwrap import Stream

_INTERLEAVED = (
    "Several processes printed their reports at once, and nothing on the lines says whose each is, so their figures "
    "were not used. Give each process its own log, or use the launcher's labels (srun --label, mpirun --tag-output)."
)
_CUT_HEADER = 'A "ran out of memory" line is cut before it says whether it was a failure, so it was not counted.'


@dataclass
class LogContents:
    mentions: list[Mention] = field(default_factory=list)
    benign_warnings: int = 0
    problems: list[str] = field(default_factory=list)
    near_misses: list[str] = field(default_factory=list)  # what its warnings mean, in case it has no failure


def assemble(streams: dict[Stream, list[Printed]], file: str) -> LogContents:
    contents = LogContents()
    details = []
    for (process, thread), statements in streams.items():
        contents.mentions += _mentions(list(_without_doubles(statements)), file, process, thread, contents)
        details += [(process, printed) for printed in statements if isinstance(printed.statement, Detail)]
    contents.mentions.sort(key=lambda mention: mention.line)
    details.sort(key=lambda pair: pair[1].line)
    contents.mentions = with_details(contents.mentions, details)
    meanings = (cast(Detail, printed.statement).alone for _, printed in details)
    contents.near_misses = list(dict.fromkeys(filter(None, meanings)))
    return contents


def _mentions(statements: list[Printed], file: str, process: str, thread: str, contents: LogContents) -> list[Mention]:
    """Those of one stream. Its warnings and problems go into `contents`."""
    items = _with_reports_joined(statements)
    interleaved = _interleaved([item for item in items if isinstance(item, Report)])
    mention = partial(Mention, file=file, process=process, thread=thread)
    mentions: list[Mention] = []
    last_report: Report | None = None  # if the last mention is a report
    for item in items:
        if isinstance(item, Report):
            trusted = id(item) not in interleaved
            if item.shows_failure and (trusted or item.has_header):
                incident = item.incident() if trusted else item.header_only().noting(_INTERLEAVED)
                snapshot = incident.snapshot
                report = mention(
                    incident=incident,
                    line=item.line,
                    stamp=item.first_stamp,
                    is_report=True,
                    pool_address=int(snapshot.address.min()) if snapshot else None,
                    allocation_count=item.allocation_count,
                )
                mentions.append(report)
                last_report = item
            elif item.has_header:
                contents.problems.append(_CUT_HEADER)
        elif isinstance(item.statement, Harmless):
            contents.benign_warnings += 1
        elif isinstance(item.statement, Incident):
            error = item.stamp.dated(item.statement) if item.stamp else item.statement
            # The exception that follows a report at once is its own, and gives the request if the header is cut.
            if last_report and last_report.close_to(item.stamp) and same_failure(mentions[-1].incident, error):
                mentions[-1] = replace(mentions[-1], incident=combined(mentions[-1].incident, error))
            mentions.append(mention(incident=error, line=item.line, stamp=item.stamp or item.collected))
            last_report = None
    return mentions


def _without_doubles(statements: list[Printed]) -> Iterator[Printed]:
    """A program with two log handlers prints every line twice."""
    previous = None
    for printed in statements:
        statement = printed.statement
        # Without a time, two equal headers can just as well be two failures.
        is_header = isinstance(statement, Harmless) or (
            isinstance(statement, ReportLine) and statement.part == ReportPart.HEADER
        )
        doubled = previous and (previous.stamp, previous.statement) == (printed.stamp, statement)
        if not doubled or (is_header and printed.stamp is None):
            yield printed
        previous = printed


def _with_reports_joined(statements: Iterable[Printed]) -> list[Report | Printed]:
    items: list[Report | Printed] = []
    report = None
    for printed in statements:
        line = printed.statement
        if not isinstance(line, ReportLine):
            items.append(printed)
            continue
        if report is None or not report.continues_with(line, printed.stamp):
            items.append(report := Report(printed.line))
        report.add(line, printed)
    return items


def _interleaved(reports: list[Report]) -> set[int]:
    """The ids of the reports whose lines are mixed with another's.

    The sign is a second header before the first report's bar, with the rest of some report after it.
    """
    bursts: list[list[Report]] = []
    for report in reports:
        if bursts and bursts[-1][-1].close_to(report.first_stamp):
            bursts[-1].append(report)
        else:
            bursts.append([report])
    ids: set[int] = set()
    for burst in bursts:
        with_header = [index for index, report in enumerate(burst) if ReportPart.HEADER in report.parts]
        first, second = next(
            ((a, b) for a, b in pairwise(with_header) if ReportPart.BAR not in burst[a].parts), (0, None)
        )
        if second and any(not report.has_header and report.shows_failure for report in burst[second:]):
            ids |= set(map(id, burst[first:]))
    return ids
