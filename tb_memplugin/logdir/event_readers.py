"""The readers that need TensorBoard's protos: event files, the dumps and graphs inside them, and model files."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, islice

from google.protobuf.message import DecodeError
from tensorboard.compat.proto import config_pb2, graph_pb2, meta_graph_pb2

from ..errors import FormatError
from ..formats.events.index import EventIndex
from ..formats.events.stored_dump import dump_in
from ..formats.events.values import read_event, read_points
from ..formats.model_files import read_debug_options, read_saved_model
from ..graphs.model import Parts
from ..memory.sizes import MIB
from ..summaries.routing import feeds_memory_page
from ..summaries.series import Point
from .contents import Contents, StoredSnapshot
from .files import File
from .readers import Bookmark, Context, Reader, digest_dump, read_whole

LARGEST_DEBUG_OPTIONS = 64 * MIB
_TRACE_PLUGINS = ("graph_run_metadata", "graph_run_metadata_graph")


def points_of(file: File, index: EventIndex, number: int, since: int = 0) -> Iterator[Point]:
    """A series' values, read only from the segments that hold any."""
    with file.open() as stream:
        for segment in index.segments:
            if segment.count(number) and segment.end > since:
                yield from read_points(stream, index.heads[number].name, max(segment.start, since), segment.end)


def snapshot_id(file: File, point: Point, tag: str) -> str:
    return f"{file.path}@{point.offset}/{tag}"


class EventReader(Reader):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._index, self._bookmark = EventIndex(), Bookmark()

    def read(self, file: File) -> Contents:
        with file.open() as stream:
            index = self._index if self._bookmark.holds(stream) else EventIndex()
            self._index = index.extended(stream, file.size, self.context.advance)
            self._bookmark.place(stream, self._index.offset)
        problems = self._index.problems
        if not self._index.segments:
            problems = ["Not an event file: it has no whole record." if file.size else "The file is empty."]
        return Contents(events=self._index, problems=problems)


class _Follower(Reader):
    """Picks things out of an event file that is already indexed, going on where it last ended."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._offset, self._bookmark, self._contents = 0, Bookmark(), Contents()

    def read(self, file: File) -> Contents:
        indexes = self.context.events_in_run(file.run)
        if (index := indexes.get(file.path)) is None:
            raise OSError  # The stage before has named the reason. This one is tried again with it.
        with file.open() as stream:
            if not self._bookmark.holds(stream):
                self._offset, self._contents = 0, Contents()
            hints = {node: hint for other in indexes.values() for node, hint in other.hints.items()}
            self._contents = self._extend(file, index, hints)
            self._offset = index.offset
            self._bookmark.place(stream, self._offset)
        return self._contents

    def _extend(self, file: File, index: EventIndex, hints: dict[str, str]) -> Contents:
        raise NotImplementedError


class EventDumpReader(_Follower):
    def _extend(self, file: File, index: EventIndex, hints: dict[str, str]) -> Contents:
        snapshots, problems = list(self._contents.snapshots), list(self._contents.problems)
        for number, head in enumerate(index.heads):
            if not feeds_memory_page(head, hints):
                continue
            for _, points in groupby(points_of(file, index, number, self._offset), lambda point: point.offset):
                for nth, point in enumerate(points):
                    reread = partial(_dump_at, file, head.name, point.offset, point.end, nth)
                    try:
                        digest, load = digest_dump(self.context.cache, dump_in(point.value), reread)
                    except FormatError as error:
                        problems.append(f'"{head.name}" at step {point.step}: {error}')
                        continue
                    name = snapshot_id(file, point, head.name) + "+" * nth
                    times = (point.wall_time,)
                    snapshots.append(
                        StoredSnapshot(name, file.run, file.path, "event", head.name, digest, load, times, point.step)
                    )
                    self.context.advance(point.end - point.offset)
        return Contents(snapshots=snapshots, problems=problems)


def _dump_at(file: File, tag: str, start: int, end: int, nth: int) -> bytes:
    with file.open() as stream:
        point = next(islice(read_points(stream, tag, start, end), nth, None), None)
    if point is None:
        raise FormatError(f"{file.path} has changed since it was read. Reload.")
    return dump_in(point.value)


class EventGraphReader(_Follower):
    def _extend(self, file: File, index: EventIndex, hints: dict[str, str]) -> Contents:
        earlier = self._contents.model or Parts(file.run, file.path)
        parts = replace(earlier, **{k: v.copy() for k, v in vars(earlier).items() if not isinstance(v, str)})
        problems = list(self._contents.problems)
        for offset, what, data in self._graphs(file, index):
            try:
                if what == "graph_def":
                    parts.add_graph(graph_pb2.GraphDef.FromString(data))
                elif what == "meta_graph_def":
                    parts.add_meta_graph(meta_graph_pb2.MetaGraphDef.FromString(data))
                else:
                    parts.add_run_metadata(config_pb2.RunMetadata.FromString(data))
            except DecodeError:
                problems.append(f"The {what} at offset {offset} cannot be decoded.")
        return Contents(model=parts, problems=problems)

    def _graphs(self, file: File, index: EventIndex) -> Iterator[tuple[int, str, bytes]]:
        with file.open() as stream:
            for offset, size in index.graph_records:
                if offset >= self._offset and (event := read_event(stream, offset, size)):
                    what = event.WhichOneof("what")
                    data = event.tagged_run_metadata.run_metadata if "run" in what else getattr(event, what)
                    yield offset, what, data
        for number, head in enumerate(index.heads):
            if head.plugin in _TRACE_PLUGINS:
                for point in points_of(file, index, number, self._offset):
                    yield from ((point.offset, "trace", data) for data in point.value.tensor.string_val)


class SavedModelReader(Reader):
    def read(self, file: File) -> Contents:
        parts = Parts(file.run, file.path)
        for meta_graph in read_saved_model(read_whole(file), file.name):
            parts.add_meta_graph(meta_graph)
        return Contents(model=parts)


class DebugOptionsReader(Reader):
    """Gets every other *.pb file too, since nothing marks a binary proto's type."""

    def read(self, file: File) -> Contents:
        options = read_debug_options(file.read(), file.name) if file.size <= LARGEST_DEBUG_OPTIONS else None
        if options is None:
            return self._as_saved_model(file) if file.named else Contents()
        parts = Parts(file.run, file.path)
        parts.add_debug_options(options)
        return Contents(model=parts)

    def _as_saved_model(self, file: File) -> Contents:
        try:
            return SavedModelReader(self.context).read(file)
        except FormatError:
            raise FormatError("Neither a SavedModel, nor RunOptions or DebugOptions with a watch.") from None
