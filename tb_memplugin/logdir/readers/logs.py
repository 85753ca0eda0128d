"""Reads logs."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...formats.format import LogFormat
from ..cache import Cache
from ..cached_chunks import with_cached_chunks
from ..contents import Contents
from ..files import File
from ..workers import Task
from .base import Context, Reader
from .bookmark import Bookmark

if TYPE_CHECKING:
    from ...formats.log.assemble import LogContents
    from ...formats.log.reader import LogReader

# In bytes, to estimate the time that a log takes: all of it is scanned, and only its reports are parsed.
_USUAL_REPORTS, _PARSED_PER_SECOND, _SCANNED_PER_SECOND = 100_000, 20e6, 4e9
NO_REPORT = (
    "This text has no out-of-memory failure that is known here. The error goes to standard error, so include that."
)


class LogFileReader(Reader):
    def __init__(self, log_format: LogFormat, context: Context) -> None:
        self._format, self._context, self._bookmark = log_format, context, Bookmark()

    def read(self, file: File) -> Contents:
        cache = self._context.cache
        log: LogReader | None = cache.peek(self)
        with file.open() as stream:
            if log is None or log.is_notebook or file.is_packed or not self._bookmark.holds(stream):
                log = self._format.new_reader(file.path)
            stream.seek(log.offset)
            found = log.read(stream, self._context.advance)
            if not file.is_packed:
                self._bookmark.place(stream, log.offset)
        cache.put(self, log)
        return log_contents(found, file.named, cache)

    def tasks(self, file: File) -> list[Task]:
        parsed = min(file.size, _USUAL_REPORTS)
        seconds = parsed / _PARSED_PER_SECOND + file.size / _SCANNED_PER_SECOND
        return [Task(partial(_read_whole, self._format.new_reader, file), seconds, parsed)]

    def read_with(self, file: File, results: Iterator[LogContents]) -> Contents:
        found = next(results, None)
        return log_contents(found, file.named, self._context.cache) if found else self.read(file)


def _read_whole(new_reader: Callable[[str], LogReader], file: File) -> LogContents:
    with file.open() as stream:
        return new_reader(file.path).read(stream)


def log_contents(found: LogContents, named: bool, cache: Cache) -> Contents:
    nothing = named and not (found.mentions or found.benign_warnings or found.problems)
    problems = [" ".join([NO_REPORT, *found.near_misses[:3]])] if nothing else list(dict.fromkeys(found.problems))
    mentions = [replace(mention, incident=with_cached_chunks(mention.incident, cache)) for mention in found.mentions]
    return Contents(mentions=mentions, benign_warnings=found.benign_warnings, problems=problems)
