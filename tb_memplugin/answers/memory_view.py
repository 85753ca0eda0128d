"""The snapshots, failures and traces of a logdir. What only some questions need is imported when they come."""

from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ..errors import NotFoundError
from ..logdir.cache import Cache
from ..logdir.contents import StoredTrace
from ..logdir.index import IndexedFile
from ..memory.pool.snapshot import Snapshot
from ..memory.traces.trace import Trace
from .joins.arenas import arenas_in
from .program_info import ProgramInfo, program_info
from .programs import Programs
from .traces import TraceInfo

if TYPE_CHECKING:
    from .joins.joined import Joined
    from .judge import Judge
    from .replays import Replays


_LONGEST_EVENT = 18  # digits


class Moment(NamedTuple):
    trace: StoredTrace
    event: int

    @property
    def id(self) -> str:
        """As a snapshot."""
        return f"{self.trace.id}@{self.event}"


class MemoryView:
    def __init__(self, files: list[IndexedFile], cache: Cache) -> None:
        self._cache = cache
        self.benign_warnings = Counter[str]()  # by run
        for file, contents, _ in files:
            self.benign_warnings[file.run] += contents.benign_warnings
        self.traces = {trace.id: trace for indexed in files for trace in indexed.contents.traces}
        self.programs = Programs(
            [program for indexed in files for program in indexed.contents.programs],
            [indexed.file.path for indexed in files if indexed.contents.problems],
            cache,
        )
        self._viewable = self.traces | {trace.id: trace for trace in self.programs.traces()}
        self._files = files
        self.hosts = {file.run: contents.host for file, contents, _ in files if contents.host}
        may_have_failed = any(contents.mentions or contents.host for _, contents, _ in files)
        self.failures = self.joined.failures if may_have_failed or any(t.failures for t in self.traces.values()) else []

    @cached_property
    def joined(self) -> Joined:
        from .joins.joined import Joined

        return Joined(self._files, list(self.traces.values()), self.programs, self._cache)

    def snapshot(self, name: str) -> Snapshot:
        """A snapshot by its id, or the moment of a trace as `<trace id>@<event number>` or `<trace id>@peak`."""
        if snapshot := self.joined.snapshot(name):
            return snapshot
        trace_name, _, setting = name.rpartition("@")
        if trace_name in self.traces and ":" in setting:
            return self.replays.snapshot(self.traces[trace_name], setting)
        if trace_name not in self._viewable or not (moment := self.moment(name)):
            raise NotFoundError(f"There is no snapshot {name!r}.")
        return self._cache.get(moment, lambda: moment.trace.load().snapshot(moment.event))

    def moment(self, name: str) -> Moment | None:
        """`TRACE@EVENT`, `TRACE@peak`, or `TRACE` for its peak. Raises NotFoundError if it lacks that event."""
        trace_name, at, event = name.rpartition("@")
        if name in self._viewable or not (at and (event == "peak" or event.isdecimal())):
            trace_name, event = name, "peak"
        if len(event) > _LONGEST_EVENT or not (stored := self._trace_meant_by(trace_name)):
            return None
        if event == "peak":
            return Moment(stored, stored.load().peak)
        self.trace(stored.id, int(event))
        return Moment(stored, int(event))

    def _trace_meant_by(self, name: str) -> StoredTrace | None:
        """An id, an allocator, a program's name, or "" for any. Of several, the highest peak or the largest program."""
        if name in self._viewable:
            return self._viewable[name]
        if traces := [each for each in self.traces.values() if name in ("", each.allocator)]:
            return max(traces, key=lambda each: each.load().peak_bytes)
        return next((each.traces[0] for each in self.programs.by_id.values() if name in ("", each.name)), None)

    def chosen_traces(self, name: str | None) -> list[StoredTrace]:
        if name is None:
            return list(self.traces.values())
        if name not in self.traces:
            raise NotFoundError(f"There is no trace {name!r}.")
        return [self.traces[name]]

    def trace(self, name: str, moment: int = 0) -> Trace:
        trace = (self._viewable.get(name) or self.chosen_traces(name)[0]).load()
        if not 0 <= moment < len(trace.in_use):
            raise NotFoundError(f"The trace has events 0 to {len(trace.in_use) - 1:,}, not {moment:,}.")
        return trace

    @cached_property
    def judge(self) -> Judge:
        from .judge import Judge

        return Judge(self, self._cache)

    @cached_property
    def replays(self) -> Replays:
        from .replays import Replays

        return Replays(self.failures, self.joined.dumps, self._cache)

    def trace_info(self, stored: StoredTrace) -> TraceInfo:
        failures = [
            self.judge.explain(failure, replay=False) for failure in self.failures if failure.trace == stored.id
        ]
        return TraceInfo.of(stored, failures, arenas_in(stored.load(), stored.run, self.programs.by_id.values()))

    def program_info(self, trace_id: str) -> ProgramInfo:
        program = self.programs.by_trace[trace_id]
        space = next(space for space, trace in program.traces.items() if trace.id == trace_id)
        refused_in = [failure.id for failure in self.failures if failure.program == program.id]
        return program_info(program, space, self.programs.is_minor(program), refused_in)
