"""Puts a failure's chunks in the cache. No one file can give them back, so what falls out is kept compressed."""

from __future__ import annotations

import pickle
import zlib
from dataclasses import replace

import numpy as np

from ..memory.incident import Incident
from ..memory.snapshot import Snapshot
from .cache import Cache


def stowed(incident: Incident, cache: Cache) -> Incident:
    chunks = incident.chunks
    return replace(incident, chunks=_Stowed(chunks, cache)) if isinstance(chunks, Snapshot) else incident


class _Packed:
    def pack(self, snapshot: Snapshot) -> None:
        """A chunk mostly starts where the last one ends, so the gaps between them take almost no room."""
        gaps = np.diff(snapshot.address - snapshot.offsets[:-1], prepend=0)
        self._data = zlib.compress(pickle.dumps(replace(snapshot, address=gaps)), 1)

    def unpack(self) -> Snapshot:
        packed: Snapshot = pickle.loads(zlib.decompress(self._data))
        return replace(packed, address=np.cumsum(packed.address) + packed.offsets[:-1])


class _Stowed:
    def __init__(self, snapshot: Snapshot, cache: Cache) -> None:
        self._cache, self._packed = cache, _Packed()
        cache.put(self._packed, snapshot, on_drop=self._packed.pack)

    def __call__(self) -> Snapshot:
        return self._cache.get(self._packed, self._packed.unpack)

    def __del__(self) -> None:
        """Each reload of a growing log makes its failures anew."""
        self._cache.forget(self._packed)
