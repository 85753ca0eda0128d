"""Reads the dumps and graphs inside event files that are already indexed."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, islice
from typing import Any

from google.protobuf.message import DecodeError
from tensorboard.compat.proto import config_pb2, graph_pb2, meta_graph_pb2

from ...errors import FormatError
from ...formats.events.index import EventIndex
from ...formats.events.stored_dump import dump_in
from ...formats.events.values import read_event, read_points
from ...formats.format import EventFormat
from ...formats.registry import read_dump_record
from ...graphs.model import Parts
from ...summaries.routing import feeds_memory_page
from ..contents import Contents, StoredSnapshot
from ..files import File
from .base import Context, Reader
from .bookmark import Bookmark
from .events import points_of, snapshot_id
from .records import CachedRecords

_TRACE_PLUGINS = ("graph_run_metadata", "graph_run_metadata_graph")


class _IndexedReader(Reader):
    """Picks things out of an event file that is already indexed, going on where it last ended."""

    def __init__(self, event_format: EventFormat, context: Context) -> None:
        self._context = context
        self._offset, self._bookmark, self._contents = 0, Bookmark(), Contents()

    def read(self, file: File) -> Contents:
        indexes = self._context.events_in_run(file.run)
        if (index := indexes.get(file.path)) is None:
            raise OSError  # Indexing it failed, which is already listed. An OSError gets this tried again too.
        with file.open() as stream:
            if not self._bookmark.holds(stream):
                self._offset, self._contents = 0, Contents()
            hints = {node: hint for other in indexes.values() for node, hint in other.hints.items()}
            self._contents = self._extend(file, index, hints)
            self._offset = index.offset
            self._bookmark.place(stream, self._offset)
        return self._contents

    @abstractmethod
    def _extend(self, file: File, index: EventIndex, hints: dict[str, str]) -> Contents:
        """What was found before, with what lies from `_offset` on."""


class EventDumpReader(_IndexedReader):
    def _extend(self, file: File, index: EventIndex, hints: dict[str, str]) -> Contents:
        snapshots, problems = list(self._contents.snapshots), list(self._contents.problems)
        for number, head in enumerate(index.heads):
            if not feeds_memory_page(head, hints):
                continue
            for _, points in groupby(points_of(file, index, number, self._offset), lambda point: point.offset):
                for nth, point in enumerate(points):
                    reread = partial(_dump_at, file, head.name, point.offset, point.end, nth)
                    try:
                        dump = CachedRecords(self._context.cache, dump_in(point.value), reread, read_dump_record)
                    except FormatError as error:
                        problems.append(f'"{head.name}" at step {point.step}: {error}')
                        continue
                    snapshot = StoredSnapshot(
                        id=snapshot_id(file, point, head.name) + "+" * nth,  # One event can hold a tag twice.
                        run=file.run,
                        path=file.path,
                        origin="event",
                        source=head.name,
                        digest=dump.digest(0),
                        load=partial(dump.snapshot, 0),
                        times=(point.wall_time,),
                        step=point.step,
                    )
                    snapshots.append(snapshot)
                    self._context.advance(point.end - point.offset)
        return Contents(snapshots=snapshots, problems=problems)


def _dump_at(file: File, tag: str, start: int, end: int, nth: int) -> bytes:
    with file.open() as stream:
        point = next(islice(read_points(stream, tag, start, end), nth, None), None)
    if point is None:
        raise FormatError(f"{file.path} has changed since it was read. Reload.")
    return dump_in(point.value)


class EventGraphReader(_IndexedReader):
    def _extend(self, file: File, index: EventIndex, hints: dict[str, str]) -> Contents:
        earlier = self._contents.model or Parts(file.run, file.path)
        lists: dict[str, Any] = {name: value.copy() for name, value in vars(earlier).items() if isinstance(value, list)}
        parts = replace(earlier, **lists)  # Other threads may still be reading the earlier one.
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
                    field = getattr(event, what)
                    yield offset, what, field.run_metadata if what == "tagged_run_metadata" else field
        for number, head in enumerate(index.heads):
            if head.plugin in _TRACE_PLUGINS:
                for point in points_of(file, index, number, self._offset):
                    yield from ((point.offset, "trace", data) for data in point.value.tensor.string_val)
