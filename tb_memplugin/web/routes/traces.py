"""Memory over time, and what a replay predicts."""

from dataclasses import dataclass

import numpy as np

from ...answers.batches import BatchInfo
from ...answers.logdir import Logdir
from ...answers.program_info import ProgramFacts
from ...answers.replays import ReplayInfo
from ...answers.traces import TraceInfo
from ...errors import MempluginError
from ...memory.traces.timeline import Axis, Lifetimes, Stacking, Timeline, lifetimes, size_classes_over, timeline
from ..arguments import Arguments
from ..priority import pause_for_requests
from .shapes import copied_into

_OWNERS_NAMED, _LINES_NAMED = 3, 6
_STACKINGS: dict[str, Stacking] = {"role": "role", "owner": "owner"}


@dataclass(frozen=True)
class TraceSummary(TraceInfo):
    times: dict[str, int]  # in nanoseconds, by moment: those of the peak and the failures
    program: ProgramFacts | None


def get_trace(logdir: Logdir, arguments: Arguments) -> TraceSummary:
    """A trace's or a program's peak and failures, with only its largest owners."""
    trace = logdir.trace(arguments.text("id"))
    answer = logdir.timeline(arguments.text("id"))
    listed = (answer.traces or answer.programs)[0]
    programs = (
        copied_into(ProgramFacts, each, lines_at_peak=each.lines_at_peak[:_LINES_NAMED]) for each in answer.programs
    )
    marked = [listed.peak_moment, *(failure.moment for failure in listed.failures)]
    return copied_into(
        TraceSummary,
        listed,
        owners_at_peak=listed.owners_at_peak[:_OWNERS_NAMED],
        layers_at_peak=listed.layers_at_peak[:_LINES_NAMED],
        outliving_owners=listed.outliving_owners[:_OWNERS_NAMED],
        times={} if trace.time is None else {str(moment): int(trace.time[moment]) for moment in marked},
        program=next(programs, None),
    )


def get_timeline(logdir: Logdir, arguments: Arguments) -> Timeline:
    """A window of the timeline."""
    stacked = _STACKINGS.get(arguments.text("stacked", ""))
    return timeline(logdir.trace(arguments.text("id")), _axis(arguments), *arguments.window(), stacked)


@dataclass(frozen=True)
class SizeClassColumns:
    x: list[float]
    moment: list[int]
    bins: list[list[int]]  # for each column, the bytes in use in each size class at its highest event


def get_size_classes(logdir: Logdir, arguments: Arguments) -> SizeClassColumns:
    """A window of the heat map of size classes over time."""
    trace = logdir.trace(arguments.text("id"))
    columns = timeline(trace, _axis(arguments), *arguments.window())
    return SizeClassColumns(columns.x, columns.moment, size_classes_over(trace, np.array(columns.moment)))


def _axis(arguments: Arguments) -> Axis:
    return "time" if arguments.text("axis", "") == "time" else "events"


@dataclass(frozen=True)
class Moment:
    in_use_bytes: int
    time: int | None
    lifetimes: Lifetimes


def get_moment(logdir: Logdir, arguments: Arguments) -> Moment:
    """The state just after one event, with a page of the allocations that were alive."""
    moment = arguments.number("moment", 0)
    trace = logdir.trace(arguments.text("id"), moment)
    alive = lifetimes(trace, moment, arguments.text("search", ""), arguments.flag("outliving"), *arguments.page())
    return Moment(int(trace.in_use[moment]), None if trace.time is None else int(trace.time[moment]), alive)


def get_replay(logdir: Logdir, arguments: Arguments) -> ReplayInfo:
    """The limits that a trace fits in. It can take seconds."""
    pause_for_requests()
    return logdir.replay(arguments.size("limit"), arguments.text("id"), pause_for_requests).replays[0]


def get_largest_batch(logdir: Logdir, arguments: Arguments) -> BatchInfo:
    """From two traces of one job at different batches. It can take seconds."""
    if (limit := arguments.size("limit")) is None:
        raise MempluginError("The argument 'limit' is missing.")
    traces = {
        arguments.number("batch", 0, lowest=1): arguments.text("id"),
        arguments.number("other_batch", 0, lowest=1): arguments.text("other"),
    }
    pause_for_requests()
    return logdir.fit(limit, traces, pause_for_requests).batches[0]


def get_replaying(logdir: Logdir, arguments: Arguments) -> float:
    """How far a replay has got, from 0 to 1. The id `fit` asks about the search for a batch."""
    return logdir.replaying.get(arguments.text("id"), 0)
