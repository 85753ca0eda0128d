"""Asks the routes whatever the page of a report can ask, in each of its views. frontend/report/ is that page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...answers.incidents import IncidentInfo
from ...answers.logdir import Logdir
from ..arguments import Arguments
from ..routes import ROUTES
from ..routes.pools import SnapshotSummary, TrackPoint
from ..routes.traces import TraceSummary
from .subject import Subject

_OWNER_ROWS, _CHUNK_ROWS, _LISTED_ROWS = 20, 15, 50
_ARENAS = 3  # as many as the page names


@dataclass(frozen=True)
class SavedAnswer:
    route: str
    args: dict[str, str]  # only those that tell it from the route's other answers. "" is one that is not given.
    data: Any


class Questions:
    """`columns` is the width that charts are reduced to. `left_out` fills as `answers` is consumed."""

    def __init__(self, logdir: Logdir, subject: Subject, columns: int) -> None:
        self._logdir, self._subject, self._columns = logdir, subject, columns
        self.left_out: list[str] = []

    def answers(self) -> Iterator[SavedAnswer]:
        subject = self._subject
        if subject.failure:
            yield from self._about_failure(subject.failure)
        if subject.trace:
            yield from self._about_trace(subject.trace)
        if subject.track:
            yield from self._about_track(subject.track)
        if subject.snapshot:
            yield from self._about_pool(subject.snapshot)

    def _ask(self, route: str, view: dict[str, str], /, **fixed: object) -> SavedAnswer:
        given = {name: str(value) for name, value in {**fixed, **view}.items() if value not in (None, "")}
        return SavedAnswer(route, view, ROUTES[route](self._logdir, Arguments(given)))

    def _about_failure(self, failure: IncidentInfo) -> Iterator[SavedAnswer]:
        buffers = self._first(failure.buffers, "largest buffers")
        others = self._first(failure.other_requests, "requests of other threads")
        yield SavedAnswer("incident", {}, replace(failure, buffers=tuple(buffers), other_requests=tuple(others)))
        if failure.program_id and failure.program_id != self._subject.trace:
            yield self._summary_of(failure.program_id)

    def _summary_of(self, name: str) -> SavedAnswer:
        saved = self._ask("trace", {"id": name})
        trace: TraceSummary = saved.data
        nearest = sorted(trace.failures, key=lambda failure: abs(failure.moment - self._subject.moment))
        failures = self._first(nearest, "failures in the timeline")
        marked = {str(trace.peak_moment), *(str(failure.moment) for failure in failures)}
        times = {at: time for at, time in trace.times.items() if at in marked}
        program = trace.program and replace(trace.program, refused_in=trace.program.refused_in[:1])
        brief = replace(trace, failures=failures, times=times, arenas=trace.arenas[:_ARENAS], program=program)
        return replace(saved, data=brief)

    def _about_trace(self, name: str) -> Iterator[SavedAnswer]:
        yield (summary := self._summary_of(name))
        yield self._ask("moment", {}, id=name, moment=self._subject.moment, length=0)
        for axis in ("events",) if summary.data.seconds is None else ("events", "time"):
            for stacked in ("role", "total", "owner"):
                yield self._ask("timeline", {"axis": axis, "stacked": stacked}, id=name, width=self._columns)
            yield self._ask("size_classes", {"axis": axis}, id=name, width=self._columns // 3)

    def _about_track(self, name: str) -> Iterator[SavedAnswer]:
        saved = self._ask("track", {}, id=name)
        points: list[TrackPoint] = saved.data
        per_column = -(-len(points) // (self._columns // 2))
        groups = (points[start : start + per_column] for start in range(0, len(points), per_column))
        kept = [
            max(group, key=lambda point: (point.id == self._subject.snapshot, point.failed, point.in_use_bytes or 0))
            for group in groups
        ]
        if len(kept) < len(points):
            self.left_out.append(
                f"Over time shows {len(kept):,} of {len(points):,} snapshots: the fullest of each {per_column:,}."
            )
        yield replace(saved, data=kept)

    def _about_pool(self, name: str) -> Iterator[SavedAnswer]:
        saved, failure = self._ask("snapshot", {}, id=name), self._subject.failure
        pool: SnapshotSummary = saved.data
        if pool.history and len(pool.history) > self._columns:
            self.left_out.append(
                f"The dump's history shows its last {self._columns:,} of {len(pool.history):,} actions."
            )
            pool = replace(pool, history=pool.history[-self._columns :])
        yield replace(saved, data=pool)
        request = failure.request_bytes if failure and failure.snapshot else None
        for roles in ("", "true") if pool.roles else ("",):
            yield self._ask("map", {"roles": roles}, id=name, width=self._columns, fit=request)
        for by in pool.owner_views:
            route = "scopes" if by in ("scope", "stack") else "owners"
            yield self._ask(route, {"by": by}, id=name, run=self._subject.run, length=_OWNER_ROWS)
        for group in ("", "size", "owner") if pool.owner_views else ("", "size"):
            yield self._ask("chunks", {"group": group}, id=name, by="total" if group else "size", length=_CHUNK_ROWS)

    def _first[Row](self, rows: Sequence[Row], what: str) -> list[Row]:
        if len(rows) > _LISTED_ROWS:
            self.left_out.append(f"Of {len(rows):,} {what}, {_LISTED_ROWS} are shown.")
        return list(rows[:_LISTED_ROWS])
