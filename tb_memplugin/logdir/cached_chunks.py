"""Puts the chunks of a failure under the cache's budget.

A dump that falls out of the cache is read again from its file. A failure's chunks may be joined from several files,
or come from a pasted log, so they are kept compressed instead.
"""

import pickle
import zlib
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from ..memory.pool.snapshot import Snapshot
from .cache import Cache

if TYPE_CHECKING:
    from ..memory.failures.incident import Incident


def with_cached_chunks(incident: Incident, cache: Cache) -> Incident:
    """The same incident, holding a loader for its chunks in place of the chunks."""
    chunks = incident.chunks
    return replace(incident, chunks=_Loader(chunks, cache)) if isinstance(chunks, Snapshot) else incident


class _Compressed:
    """Empty until the cache drops the snapshot. It also serves as the snapshot's key there."""

    def compress(self, snapshot: Snapshot) -> None:
        # A chunk mostly starts where the last one ends, so gaps compress far better than addresses.
        gaps = np.diff(snapshot.address - snapshot.offsets[:-1], prepend=0)
        self._data = zlib.compress(pickle.dumps(replace(snapshot, address=gaps)), 1)

    def expand(self) -> Snapshot:
        with_gaps: Snapshot = pickle.loads(zlib.decompress(self._data))
        return replace(with_gaps, address=np.cumsum(with_gaps.address) + with_gaps.offsets[:-1])


class _Loader:
    def __init__(self, snapshot: Snapshot, cache: Cache) -> None:
        self._cache, self._compressed = cache, _Compressed()
        cache.put(self._compressed, snapshot, on_drop=self._compressed.compress)

    def __call__(self) -> Snapshot:
        return self._cache.get(self._compressed, self._compressed.expand)

    def __del__(self) -> None:
        """Each reload of a growing log makes its failures anew, and the old chunks must not stay behind."""
        self._cache.forget(self._compressed)
