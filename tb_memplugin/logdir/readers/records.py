"""The records that a file or an event parses to, kept in the cache and parsed again when it has dropped them."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, cast

from ...errors import FormatError
from ...formats.allocator_record import AllocatorRecord
from ...formats.format import PoolReader, Streamed
from ...formats.xla.source import ProgramSource
from ...memory.pool.snapshot import Snapshot
from ...memory.traces.trace import Trace
from ..cache import Cache
from ..files import File

if TYPE_CHECKING:
    from ..digest import Digest

_CHANGED = "The file has changed since it was read. Reload."


class Records:
    """`parse` and `fingerprint` are their key in the cache, and `again` makes them when it has none."""

    def __init__(
        self, cache: Cache, fingerprint: Hashable, parse: Hashable, again: Callable[[], list[AllocatorRecord]]
    ) -> None:
        self._cache, self._fingerprint, self._parse, self._again = cache, fingerprint, parse, again

    def all(self) -> list[AllocatorRecord]:
        return self._cache.get((self._parse, self._fingerprint), self._again)

    def snapshot(self, number: int) -> Snapshot:
        return cast(Snapshot, self.all()[number].snapshot)

    def trace(self, number: int) -> Trace:
        return cast(Trace, self.all()[number].trace)

    def program(self, number: int) -> ProgramSource:
        return cast(ProgramSource, self.all()[number].program)

    def digest(self, number: int) -> Digest:
        from ..digest import Digest

        return self._cache.get((self._fingerprint, number, "digest"), lambda: Digest.of(self.snapshot(number)))


class CachedRecords(Records):
    """What some bytes parse to. Identical bytes are parsed once."""

    def __init__(
        self, cache: Cache, data: bytes, reread: Callable[[], bytes], parse: Callable[[bytes], list[AllocatorRecord]]
    ) -> None:
        fingerprint = _fingerprint(data)

        def again() -> list[AllocatorRecord]:
            if _fingerprint(current := reread()) != fingerprint:
                raise FormatError(_CHANGED)
            return parse(current)

        super().__init__(cache, fingerprint, parse, again)
        cache.get((parse, fingerprint), partial(parse, data))


def records_of_file(cache: Cache, file: File, read: PoolReader, parsed: list[AllocatorRecord] | None = None) -> Records:
    """For a file that was streamed, or parsed by a worker. With no bytes to hash, the records' sizes show a change."""
    sizes = set()

    def checked(records: list[AllocatorRecord]) -> list[AllocatorRecord]:
        sizes.add(tuple(record.footprint for record in records))
        if len(sizes) > 1:
            raise FormatError(_CHANGED)
        return records

    if parsed is not None:
        cache.put((read, file.item), checked(parsed))
    return Records(cache, file.item, read, lambda: checked(parse_file(read, file)))


def parse_file(read: PoolReader, file: File) -> list[AllocatorRecord]:
    if not isinstance(read, Streamed):
        return read(file.read_whole())
    with file.open() as stream:
        return read.read(stream)


def _fingerprint(data: bytes) -> tuple[int, int]:
    return len(data), hash(data)
