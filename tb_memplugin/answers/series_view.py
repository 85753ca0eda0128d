"""The series of a logdir, and the files that hold each."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from ..errors import NotFoundError
from ..formats.events.index import EventIndex
from ..logdir.files import File
from ..logdir.index import IndexedFile
from ..run_names import natural_order
from ..summaries.catalogue import run_series
from ..summaries.disk import Disk, disk_usage
from ..summaries.series import Series
from ..summaries.server import Server


class SeriesView:
    def __init__(self, files: list[IndexedFile], server: Server) -> None:
        self._server = server
        self._runs: defaultdict[str, list[tuple[File, EventIndex]]] = defaultdict(list)
        for indexed in files:
            if indexed.contents.events:
                self._runs[indexed.file.run].append((indexed.file, indexed.contents.events))
        self.series = [series for run in sorted(self._runs, key=natural_order) for series in self._series_of(run)]

    def _series_of(self, run: str) -> list[Series]:
        files = self._runs[run]
        hints = {node: hint for _, index in files for node, hint in index.hints.items()}
        stretches = [stretch for file, index in files for stretch in index.stretches(file.name)]
        return run_series(run, stretches, hints, self._server)

    @cached_property
    def disk(self) -> Disk:
        other_bytes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for run, files in self._runs.items():
            for _, index in files:
                other_bytes[run] += index.other_bytes
                other_bytes[run]["unreadable"] += index.unfinished.size if index.unfinished else 0
        return disk_usage(self.series, other_bytes)

    def find(self, run: str, tag: str) -> Series:
        if found := next((series for series in self.series if series.tag == tag and series.run == run), None):
            return found
        raise NotFoundError(f"The run {run!r} has no series {tag!r}.")

    def files_of(self, run: str) -> list[tuple[File, EventIndex]]:
        return self._runs[run]

    def files_with(self, series: Series) -> Iterator[tuple[File, EventIndex, int]]:
        """With the series' number in each."""
        for file, index in self._runs[series.run]:
            if (number := index.numbers.get(series.tag.encode())) is not None:
                yield file, index, number
