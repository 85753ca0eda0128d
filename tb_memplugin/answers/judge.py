"""Explains the failures of a logdir, each with what the rest of its run adds: its trace, and any growth before it."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from ..logdir.cache import Cache
from ..memory.failures.explanation import explain
from ..memory.failures.incident import Incident
from ..memory.failures.markdown import as_markdown
from ..memory.failures.verdict import how_it_would_fit
from ..memory.traces.growth import Growth, Sample, find_growth
from ..memory.traces.step_growth import growth_between_steps
from .incidents import IncidentInfo
from .joins.collect import with_owners
from .joins.failure import Failure
from .overview import RunRow, overview
from .tracks import Process, growth_by_process

if TYPE_CHECKING:
    from .memory_view import MemoryView

_SUPPOSED = "No failure was recorded here. This is what your request would meet in the last snapshot."


class Given(NamedTuple):
    """Figures from the user, for the failure with this id or else for all."""

    limit: int | None = None
    request: int | None = None
    failure: str | None = None


class Judged(NamedTuple):
    incidents: list[IncidentInfo]
    overview: list[RunRow]
    would_fit: list[str]  # a sentence for each healthy pool in which the given request fits


class Judge:
    def __init__(self, view: MemoryView, cache: Cache) -> None:
        self._view, self._cache = view, cache
        self._last_judged: tuple[Given, Judged] | None = None

    @cached_property
    def _as_recorded(self) -> list[IncidentInfo]:
        return [self.explain(failure) for failure in self._view.failures]

    def judged(self, limit: int | None, request: int | None, failure: str | None) -> Judged:
        """The last answer is kept, since a page asks for it several times."""
        given, last = Given(limit, request, failure), self._last_judged
        if last is None or last[0] != given:
            last = self._last_judged = given, self._judge(given)
        return last[1]

    def _judge(self, given: Given) -> Judged:
        def with_figures(failure: Failure) -> Failure:
            return replace(failure, incident=failure.incident.supplied(given.limit, given.request))

        incidents, would_fit = list(self._as_recorded), []
        for index, failure in enumerate(self._view.failures if given.limit or given.request else ()):
            if given.failure in (None, failure.id):
                incidents[index] = self.explain(with_figures(failure))
        for failure in map(with_figures, self._supposed_failures() if given.request and not given.failure else ()):
            if how := how_it_would_fit(failure.incident):
                would_fit.append(f"{failure.incident.allocator} in {failure.path}: {how}")
            else:
                incidents.append(self.explain(failure))
        return Judged(incidents, overview(incidents, list(self._view.joined.tracks.values())), would_fit)

    def _supposed_failures(self) -> list[Failure]:
        """A dump lacks the request. Given one, the last snapshot of each allocator without a failure is judged."""
        failed = {(failure.run, failure.incident.allocator) for failure in self._view.failures}
        supposed = []
        for track, snapshots in self._view.joined.tracks.values():
            last = snapshots[-1]
            if (track.run, track.allocator) not in failed and not last.partial:
                incident = Incident(allocator=track.allocator, time=last.time, notes=(_SUPPOSED,))
                incident = incident.with_snapshot(self._view.snapshot(last.id))
                failure = Failure(id=last.id, run=last.run, path=last.path, incident=incident, snapshot=last.id)
                supposed.append(with_owners(failure, list(self._view.traces.values()), self._cache))
        return supposed

    def explain(self, failure: Failure, replay: bool = True) -> IncidentInfo:
        """The replay only adds a later finding, and takes far longer than the rest."""
        incident = failure.incident
        if replay and failure.trace:
            incident = self._view.replays.with_preallocation(failure, self._view.traces)
        growth, growth_track = self._growth_around(failure)
        explanation = explain(incident, growth, self._is_in_first_forward_pass(failure))
        return IncidentInfo(
            **vars(explanation),
            id=failure.id,
            run=failure.run,
            path=failure.path,
            process=failure.process or None,
            snapshot=failure.snapshot,
            trace=failure.trace,
            moment=failure.moment,
            program_id=failure.program,
            growth_track=growth_track,
            benign_warnings=self._view.benign_warnings[failure.run],
            markdown=as_markdown(explanation, failure.run, failure.path, failure.process),
        )

    def _is_in_first_forward_pass(self, failure: Failure) -> bool:
        if failure.trace is None or failure.moment is None:
            return False
        trace = self._view.trace(failure.trace)
        return trace.roles_at(failure.moment).activations > 0 and not trace.reached_backward_pass(failure.moment)

    def _growth_around(self, failure: Failure) -> tuple[Growth | None, str | None]:
        """In its trace, in its process's snapshots, over that process's failures, or in what its run dumped.

        With the track that shows it, if it was found in one.
        """
        if growth := self._growth_in_trace(failure):
            return growth, None
        if failure.snapshot and (growth := self._growth_by_snapshot.get(failure.snapshot)):
            return growth, self._view.joined.snapshots[failure.snapshot].track
        if growth := self._growth_over_failures[_process_of(failure)]:
            return growth, None
        return self._growth_over_steps(failure)

    def _growth_in_trace(self, failure: Failure) -> Growth | None:
        if failure.trace not in self._view.traces or failure.moment is None:
            return None
        return growth_between_steps(self._view.traces[failure.trace].load(), failure.moment)

    @cached_property
    def _processes(self) -> dict[str, list[Process]]:
        """By track, for those that grow."""
        joined = self._view.joined
        growing = (name for name, listed in joined.tracks.items() if listed.track.growth)
        return {name: growth_by_process(joined.members_by_track[name], joined.incident_at) for name in growing}

    @cached_property
    def _growth_by_snapshot(self) -> dict[str, Growth | None]:
        return {s.id: each.growth for track in self._processes.values() for each in track for s in each.snapshots}

    @cached_property
    def _growth_over_failures(self) -> defaultdict[tuple[object, ...], Growth | None]:
        samples = defaultdict(list)
        for failure in self._view.failures:
            if census := failure.incident.census:
                samples[_process_of(failure)].append(Sample(census, time=failure.incident.time, at_limit=True))
        return defaultdict(lambda: None, {process: find_growth(series) for process, series in samples.items()})

    def _growth_over_steps(self, failure: Failure) -> tuple[Growth | None, str | None]:
        """In another track of its run and allocator: that of the last process to begin before the failure."""
        incident = failure.incident
        time = inf if incident.utc_time is None else incident.utc_time
        snapshot = self._view.joined.snapshots.get(failure.snapshot or "")
        own = snapshot.track if snapshot else None
        for name, processes in self._processes.items():
            track = self._view.joined.tracks[name].track
            is_beside = (track.run, track.allocator) == (failure.run, incident.allocator)
            if is_beside and name != own and track.origin != "log":
                begun = [each for each in processes if min(each.snapshots[0].times, default=0) <= time]
                if begun and begun[-1].growth:
                    return begun[-1].growth, name
        return None, None


def _process_of(failure: Failure) -> tuple[object, ...]:
    return failure.path, failure.process, failure.incident.allocator
