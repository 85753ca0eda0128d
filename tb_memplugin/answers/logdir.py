"""The public API. The page and the command ask this object, so each answer is computed and worded once.

Importing takes longer than most answers, so each question imports only what it needs.
"""

import os
import threading
import time
from collections.abc import Callable, Mapping
from typing import IO, TYPE_CHECKING, NamedTuple, cast

from ..errors import FormatError, NotFoundError
from ..formats.format import Topic
from ..formats.registry import HOST_SAMPLES, LOGS
from ..logdir.cache import DEFAULT_BUDGET
from ..logdir.contents import Contents, StoredTrace
from ..logdir.files import File, Problem
from ..logdir.index import ALL_TOPICS, Index, IndexedFile, Progress
from ..logdir.storage import Item
from ..summaries.server import DEFAULT_SERVER, Server
from .results import FitAnswer, MemoryAnswer, ModelAnswer, ReplayAnswer, SeriesAnswer, TimelineAnswer

if TYPE_CHECKING:
    from ..graphs.functions import GraphFunction
    from ..graphs.model import Model
    from ..memory.host.samples import HostRecord
    from ..memory.pool.compare import Comparison
    from ..memory.pool.snapshot import Snapshot
    from ..memory.traces.trace import Trace
    from ..summaries.heat_map import HeatMap
    from ..summaries.line import Line
    from ..summaries.series import Series
    from .memory_view import MemoryView, Moment
    from .programs import Programs
    from .series_values import SeriesValues, ValuePreview
    from .series_view import SeriesView
    from .tiles import Tiles


class _BuiltView(NamedTuple):
    version: int
    fresh_until: float
    view: object


class Logdir:
    """Files and folders, local or as fsspec URLs. Each question reads what it needs, once, until `refresh`.

    `names` maps further paths to a prefix for their runs, as `--logdir_spec` does. `cache_bytes` bounds what
    is kept of parsed files. `server` is the TensorBoard that a series' `hidden` is about.
    """

    def __init__(
        self,
        *paths: str | os.PathLike[str],
        names: Mapping[str, str | None] | None = None,
        cache_bytes: int = DEFAULT_BUDGET,
        server: Server = DEFAULT_SERVER,
    ) -> None:
        self._server = server
        self._index = Index({**{os.fspath(path): None for path in paths}, **(names or {})}, cache_bytes)
        self.replaying: dict[str, float] = {}  # how far each trace's prediction is, for other threads
        self._asked: set[Topic] = set()
        self._views: dict[Topic, _BuiltView] = {}
        self._building = {topic: threading.Lock() for topic in ALL_TOPICS}

    def add_log(self, stream: IO[bytes], name: str = "standard input") -> None:
        """Reads a log that has no path. Only its reports are kept, in this object."""
        from ..logdir.readers.logs import log_contents

        try:
            contents = log_contents(LOGS.new_reader(name).read(stream), named=True, cache=self._index.cache)
        except FormatError as error:
            contents = Contents(problems=[str(error)])
        self._index.insert(LOGS, File(name, ".", Item(name, 0, ()), named=True), contents)

    def add_host_samples(self, data: bytes, name: str = "samples of RAM") -> None:
        """Reads the samples that `run` could not store. They belong to the log that `add_log` was given."""
        contents = Contents(host=HOST_SAMPLES.read(data)[0])
        self._index.insert(HOST_SAMPLES, File(name, ".", Item(name, 0, ()), named=True), contents)

    def refresh(self, *topics: Topic, on_progress: Callable[[Progress], None] | None = None) -> None:
        """Reads what is new. Other threads may ask questions meanwhile, and get what has been read so far."""
        self._asked.update(topics or ALL_TOPICS)
        self._index.refresh(topics or ALL_TOPICS, on_progress)

    @property
    def progress(self) -> Progress | None:
        return self._index.progress

    @property
    def version(self) -> int:
        """Rises whenever an answer may have changed."""
        return self._index.version()

    @property
    def unreachable(self) -> list[Problem]:
        """The paths that could not be listed at the last refresh."""
        return self._index.unreachable

    def problems(self) -> list[Problem]:
        return [*self._index.problems(*ALL_TOPICS), *(self.programs().problems if "memory" in self._asked else ())]

    def explain(self, limit: int | None = None, request: int | None = None, failure: str | None = None) -> MemoryAnswer:
        """`limit` and `request`, in bytes, supply what the input lacks: for the failure with this id, or for all."""
        view = self._memory()
        judged = view.judge.judged(limit, request, failure)
        return MemoryAnswer(
            incidents=judged.incidents,
            order_is_known=view.joined.order_is_known,
            would_fit=judged.would_fit,
            benign_warnings=view.benign_warnings.total(),
            overview=judged.overview,
            tracks=[track for track, _ in view.joined.tracks.values()],
            snapshots=list(view.joined.snapshots.values()),
            problems=[*self._index.problems("memory"), *view.programs.problems],
        )

    def snapshot(self, snapshot_id: str) -> Snapshot:
        """The chunks of a snapshot, or of a trace's moment, written `<trace id>@<event number>` or `…@peak`."""
        return self._memory().snapshot(snapshot_id)

    def moment(self, name: str = "") -> Moment | None:
        """The moment meant by `TRACE@EVENT`, `TRACE@peak` or `TRACE`: an id, an allocator or a program's name."""
        return self._memory("timeline").moment(name)

    def diff(self, before: str, after: str) -> Comparison:
        from ..memory.pool.compare import compare

        return compare(self.snapshot(before), self.snapshot(after))

    def traces(self) -> list[StoredTrace]:
        """Their ids and origins, without loading any."""
        return list(self._memory("timeline").traces.values())

    def hosts(self) -> dict[str, HostRecord]:
        """By run, the samples of its RAM."""
        return self._memory().hosts

    def programs(self) -> Programs:
        """Their names and totals, without parsing any."""
        return self._memory("timeline").programs

    def timeline(self, trace_id: str | None = None) -> TimelineAnswer:
        """Every trace and compiled program, or the one with this id."""
        view = self._memory("timeline")
        problems = [*self._index.problems("timeline"), *view.programs.problems]
        if trace_id in view.programs.by_trace:
            return TimelineAnswer([], [view.program_info(trace_id)], problems)
        programs = []
        for program in view.programs.by_id.values() if trace_id is None else ():
            try:
                programs.append(view.program_info(program.id))
            except FormatError as error:
                problems.append(Problem(program.module.path, str(error)))
        return TimelineAnswer(list(map(view.trace_info, view.chosen_traces(trace_id))), programs, problems)

    def trace(self, trace_id: str, moment: int = 0) -> Trace:
        """Raises NotFoundError unless the trace exists and has this moment."""
        return self._memory("timeline").trace(trace_id, moment)

    def replay(
        self,
        limit: int | None = None,
        trace_id: str | None = None,
        on_progress: Callable[[Progress], None] | None = None,
    ) -> ReplayAnswer:
        """Predicts the smallest limit for one trace or all and, given `limit` in bytes, whether that one fits."""
        view, replays = self._memory("timeline"), []
        for stored in view.chosen_traces(trace_id):

            def report(share: float, name: str = stored.id) -> None:
                self.replaying[name] = share
                if on_progress:
                    on_progress(Progress("Replaying", round(1000 * share), 1000))

            replays.append(view.replays.predict(stored, limit, report))
        return ReplayAnswer(replays, self._index.problems("timeline"))

    def fit(
        self,
        limit: int,
        runs: Mapping[int, str],
        on_progress: Callable[[Progress], None] | None = None,
        tensors_only: bool = False,
    ) -> FitAnswer:
        """The largest batch that fits in `limit` bytes. `runs` has a run, or a trace's id, for each recorded batch.

        On a CPU the limit is for the whole job, if `run` sampled it, unless `tensors_only` is set.
        """
        from .batches import fit_batches

        def report(share: float) -> None:
            self.replaying["fit"] = share
            if on_progress:
                on_progress(Progress("Trying batches", round(1000 * share), 1000))

        batches = fit_batches(self._memory("timeline"), limit, runs, tensors_only, report)
        return FitAnswer(batches, self._index.problems("timeline"))

    def series(self, all_files: bool = False) -> SeriesAnswer:
        """`disk` divides the event files. With `all_files`, the field of that name divides the whole logdir."""
        view = self._series()
        usage = self._index.usage() if all_files else None
        return SeriesAnswer(view.series, view.disk, self._index.problems("series"), usage)

    def preview(self, run: str, tag: str, index: int = -1, step: int | None = None) -> ValuePreview:
        """The value with this index. With a step, the value at that step or else at the nearest one before."""
        values, series = self._values(), self._series().find(run, tag)
        if found := values.preview(series, index) if step is None else values.preview_at(series, step):
            return found
        raise NotFoundError(f"The series begins at step {series.min_step:,}.")

    def line(self, run: str, tag: str, width: int = 600) -> Line:
        return self._values().line(self._series().find(run, tag), width)

    def heat_map(self, run: str, tag: str) -> HeatMap:
        return self._values().heat_map(self._series().find(run, tag))

    def tiles(self, several: list[Series], step: int | None = None, width: int = 600) -> Tiles:
        from .tiles import tiles_of

        return tiles_of(self._values(), several, step, width)

    def _values(self) -> SeriesValues:
        from .series_values import SeriesValues

        return SeriesValues(self._series(), self._index.cache)

    def model(self, batch_size: int = 1) -> ModelAnswer:
        model = self._model()
        signatures = [signature.at_batch(batch_size) for signature in model.signatures]
        problems = self._index.problems("model")
        return ModelAnswer(
            batch_size, signatures, model.functions, model.weights, model.retraced, model.watches, problems
        )

    def functions_named(self, name: str, run: str) -> list[GraphFunction]:
        """Usually one. Two files of a run can define different functions under one name."""
        model = self._model()
        return [f for f in (*model.functions, *model.graphs) if (f.run, f.name) == (run, name)]

    def function_of(self, op: str, run: str) -> GraphFunction | None:
        """The function that holds a profiled op, if the run has its graph."""
        return self._model().function_of(op, run)

    def _memory(self, topic: Topic = "memory") -> MemoryView:
        """The topic "timeline" leaves out event files, unless an earlier question has had them read anyway."""
        from .memory_view import MemoryView

        topic = "memory" if "memory" in self._asked else topic
        return self._view(topic, lambda files: MemoryView(files, self._index.cache))

    def _series(self) -> SeriesView:
        from .series_view import SeriesView

        return self._view("series", lambda files: SeriesView(files, self._server))

    def _model(self) -> Model:
        from ..graphs.model import Model

        return self._view("model", lambda files: Model.of([f.contents.model for f in files if f.contents.model]))

    def _view[View](self, topic: Topic, build: Callable[[list[IndexedFile]], View]) -> View:
        if topic not in self._asked:
            self.refresh(topic)
        with self._building[topic]:
            version, started = self._index.version(topic), time.monotonic()
            built = self._views.get(topic)
            # While files are being read, an outdated view is used for ten times as long as it took to build.
            # Otherwise building views would leave no time for the reading.
            if not built or (built.version != version and (self.progress is None or started > built.fresh_until)):
                view, now = build(list(self._index.files_of(topic))), time.monotonic()
                built = self._views[topic] = _BuiltView(version, now + 0.5 + 10 * (now - started), view)
            return cast(View, built.view)
