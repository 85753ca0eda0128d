"""What the logdir holds, and its failures."""

from dataclasses import dataclass

from ...answers.incidents import IncidentInfo
from ...answers.logdir import Logdir
from ...answers.overview import RunRow
from ...answers.results import MemoryAnswer
from ...answers.tracks import Track
from ...errors import NotFoundError
from ...logdir.files import Problem
from ...run_names import related_runs
from ..arguments import Arguments
from .shapes import copied_into


@dataclass(frozen=True)
class IncidentBrief:
    id: str
    run: str
    process: str | None
    allocator: str | None
    label: str
    headline: str
    time: float | None
    time_is_utc: bool
    snapshot: str | None
    program_id: str | None
    request_bytes: int | None


@dataclass(frozen=True)
class TraceBrief:
    id: str
    run: str
    path: str
    host: str | None
    allocator: str


@dataclass(frozen=True)
class ProgramBrief:
    id: str
    run: str
    name: str
    total_bytes: int
    is_minor: bool
    spaces: list[str]  # the ids of its traces, one for each memory space


@dataclass(frozen=True)
class Overview:
    incidents: list[IncidentBrief]
    order_is_known: bool
    would_fit: list[str]
    traces: list[TraceBrief]
    programs: list[ProgramBrief]
    tracks: list[Track]
    overview: list[RunRow]
    related_runs: dict[str, list[str]]  # for each run, the others that can be the same job
    problems: list[Problem]
    benign_warnings: int


def get_overview(logdir: Logdir, arguments: Arguments) -> Overview:
    """Everything that the pages can show, in brief."""
    answer, traces = _explain(logdir, arguments), logdir.traces()
    listed = logdir.programs()
    programs = [
        ProgramBrief(
            id=each.id,
            run=each.run,
            name=each.name,
            total_bytes=each.totals.total_bytes,
            is_minor=listed.is_minor(each),
            spaces=[trace.id for trace in each.traces.values()],
        )
        for each in listed.by_id.values()
    ]
    runs = [each.run for items in (answer.incidents, answer.tracks, traces, programs) for each in items]
    return Overview(
        incidents=[copied_into(IncidentBrief, incident) for incident in answer.incidents],
        order_is_known=answer.order_is_known,
        would_fit=answer.would_fit,
        traces=[copied_into(TraceBrief, trace) for trace in traces],
        programs=programs,
        tracks=answer.tracks,
        overview=answer.overview,
        related_runs=related_runs(runs),
        problems=logdir.problems(),
        benign_warnings=answer.benign_warnings,
    )


def get_incident(logdir: Logdir, arguments: Arguments) -> IncidentInfo:
    """One failure, explained."""
    for incident in _explain(logdir, arguments).incidents:
        if incident.id == arguments.text("id"):
            return incident
    raise NotFoundError("There is no such failure.")


def _explain(logdir: Logdir, arguments: Arguments) -> MemoryAnswer:
    return logdir.explain(arguments.size("limit"), arguments.size("request"), arguments.text("failure", "") or None)
