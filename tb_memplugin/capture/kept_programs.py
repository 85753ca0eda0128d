"""Keeps XLA's compiled programs, each an HloProto with its buffer assignment, within a bound."""

import heapq
import re
from pathlib import Path
from typing import NamedTuple

from ..errors import FormatError
from ..formats.xla.proto import read_proto
from ..memory.sizes import MIB

SUFFIX = "after_optimizations.hlo.pb"
PROGRAM_BUDGET, MOST_PROGRAMS = 256 * MIB, 200


class _Kept(NamedTuple):
    memory: int
    number: int
    path: Path
    size: int


class KeptPrograms:
    """Beyond the bound, the program that needs the least memory goes, and of equals the oldest."""

    def __init__(self) -> None:
        self.added = self.removed = self._size = 0
        self._kept: list[_Kept] = []

    def add(self, program: bytes, folder: Path, prefix: str) -> None:
        """Passes over a program that has no buffer assignment, or is cut short."""
        try:
            source = read_proto(program)
        except FormatError:
            return
        memory = sum(allocation.size for allocation in source.allocations or ())
        name = re.sub(r"[^A-Za-z0-9_-]", "_", (source.name or "")[:80])
        self.added += 1
        path = folder / f"{prefix}.{self.added:04}.{name}.{SUFFIX}"
        heapq.heappush(self._kept, _Kept(memory, self.added, path, len(program)))
        self._size += len(program)
        is_kept = True
        while len(self._kept) > MOST_PROGRAMS or (self._size > PROGRAM_BUDGET and len(self._kept) > 1):
            least = heapq.heappop(self._kept)
            least.path.unlink(missing_ok=True)
            self._size -= least.size
            self.removed += 1
            is_kept = is_kept and least.path != path
        if is_kept:
            folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(program)
