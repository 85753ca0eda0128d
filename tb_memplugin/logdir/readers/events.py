"""Indexes event files, and reads a series' values by that index."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ...errors import FormatError
from ...formats.events.index import EventIndex
from ...formats.events.records import BLOCK, next_record
from ...formats.events.values import read_points
from ...formats.format import EventFormat
from ...summaries.series import Point
from ..contents import Contents
from ..files import File
from ..workers import Task
from .base import Context, Reader
from .bookmark import Bookmark

PART_BYTES, _MOST_PARTS = 8 << 20, 128  # for workers. A file that would have more parts has larger ones.
_INDEXED_PER_SECOND = 200e6  # bytes


def points_of(file: File, index: EventIndex, number: int, since: int = 0) -> Iterator[Point]:
    """A series' values, read only from the segments that hold any."""
    with file.open() as stream:
        for segment in index.segments:
            if segment.count(number) and segment.end > since:
                yield from read_points(stream, index.heads[number].name, max(segment.start, since), segment.end)


def snapshot_id(file: File, point: Point, tag: str) -> str:
    return f"{file.path}@{point.offset}/{tag}"


class _Part(NamedTuple):
    """What a worker made of a range of an event file."""

    events: EventIndex
    bookmark: Bookmark  # at its end, to tell whether the file has been replaced since


class EventFileReader(Reader):
    def __init__(self, event_format: EventFormat, context: Context) -> None:
        self._format, self._context = event_format, context
        self._index, self._bookmark = event_format.new_index(), Bookmark()

    def read(self, file: File) -> Contents:
        if file.is_packed:
            raise FormatError("An event file is read by position, which a compressed one does not allow. Unpack it.")
        with file.open() as stream:
            index = self._index if self._bookmark.holds(stream) else self._format.new_index()
            self._index = index.extended(stream, file.size, self._context.advance)
            self._bookmark.place(stream, self._index.offset)
        problems = self._index.problems
        if not self._index.segments:
            problems = ["Not an event file: it has no whole record." if file.size else "The file is empty."]
        return Contents(events=self._index, problems=problems)

    def tasks(self, file: File) -> list[Task]:
        if file.is_packed:
            return []
        size = max(PART_BYTES, file.size // _MOST_PARTS)
        parts = pairwise([*range(0, file.size, size), file.size])
        return [Task(partial(_index_part, file, a, b), (b - a) / _INDEXED_PER_SECOND, BLOCK) for a, b in parts]

    def read_with(self, file: File, results: Iterator[_Part]) -> Contents:
        with file.open() as stream:
            for part, bookmark in results:
                if not (self._index.is_followed_by(part) and bookmark.holds(stream)):
                    break
                self._index, self._bookmark = self._index.joined(part, stream), bookmark
                self._context.advance(part.offset - part.first_offset)
        return self.read(file)


def _index_part(file: File, start: int, end: int) -> _Part:
    """Of the records that seem to begin in this range."""
    with file.open() as stream:
        start, end = (next_record(stream, at, file.size) for at in (start, end))
        index, bookmark = EventIndex(start).extended(stream, end, lambda _: None), Bookmark()
        bookmark.place(stream, index.offset)
    return _Part(index, bookmark)
