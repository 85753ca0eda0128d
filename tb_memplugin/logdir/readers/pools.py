"""Reads the files that hold snapshots, traces and programs."""

from collections.abc import Iterator
from functools import partial

from ...formats.allocator_record import AllocatorRecord
from ...formats.format import PoolFormat, Streamed
from ..cached_chunks import with_cached_chunks
from ..contents import Contents, StoredProgram, StoredSnapshot, StoredTrace
from ..files import File
from ..workers import Task
from .base import Context, Reader
from .records import CachedRecords, Records, parse_file, records_of_file

_PARSED_PER_SECOND = 100e6  # bytes
_USUAL_PACKING = 15  # how many times smaller compression makes such a file


class PoolFileReader(Reader):
    def __init__(self, pool_format: PoolFormat, context: Context) -> None:
        self._format, self._cache = pool_format, context.cache

    def read(self, file: File) -> Contents:
        if isinstance(read := self._format.read, Streamed):
            return self._contents(file, records_of_file(self._cache, file, read))
        return self._contents(file, CachedRecords(self._cache, file.read_whole(), file.read_whole, read))

    def tasks(self, file: File) -> list[Task]:
        """Only where the result is far smaller than the file, since it must be sent back."""
        if self._format.origin not in ("profile", "torch"):
            return []
        size = file.size * (_USUAL_PACKING if file.is_packed else 1)
        return [Task(partial(parse_file, self._format.read, file), size / _PARSED_PER_SECOND, size)]

    def read_with(self, file: File, results: Iterator[list[AllocatorRecord]]) -> Contents:
        if (parsed := next(results, None)) is None:
            return self.read(file)
        return self._contents(file, records_of_file(self._cache, file, self._format.read, parsed))

    def _contents(self, file: File, records: Records) -> Contents:
        contents = Contents()
        for number, record in enumerate(records.all()):
            name = f"{file.path}#{record.allocator}" if self._format.several_allocators else file.path
            label = self._format.label(file.name, record)
            if record.snapshot:
                snapshot = StoredSnapshot(
                    id=name,
                    run=file.run,
                    path=file.path,
                    origin=self._format.origin,
                    source=label.series,
                    digest=records.digest(number),
                    load=partial(records.snapshot, number),
                    times=() if label.time is None else (label.time,),
                )
                contents.snapshots.append(snapshot)
            if record.trace:
                trace = StoredTrace(
                    id=name,
                    run=file.run,
                    path=file.path,
                    host=label.host,
                    allocator=record.allocator,
                    runtime=record.trace.runtime,
                    load=partial(records.trace, number),
                    failures={at: with_cached_chunks(failure, self._cache) for at, failure in record.failures.items()},
                )
                contents.traces.append(trace)
            if record.program:
                program = StoredProgram(
                    id=f"{file.path}#{record.program.name}.{number}" if self._format.origin == "profile" else file.path,
                    run=file.run,
                    path=file.path,
                    name=record.program.name,
                    allocations=record.program.allocations,
                    load=partial(records.program, number),
                )
                contents.programs.append(program)
            if record.problem:
                contents.problems.append(record.problem)
        return contents
