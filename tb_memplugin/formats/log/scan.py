"""Finds the passages of a log that may hold a report, at the speed of a byte search."""

from __future__ import annotations

from typing import Any

import stringzilla
import webencodings

BLOCK = 1 << 18
MARGIN = 1 << 14  # context kept on both sides of a hit
LONGEST_PASSAGE = 1 << 24
# Every part of a report has one of these nearby, even if rewrapping has broken another.
_NEEDLES = (
    "ut of memory",
    "to allocate",
    "allocator.cc",
    "OOM when",
    "InUse",
    "Chunk at",
    "Dst tensor",
    "ALLOC_FAILED",
)


class Scanner:
    """Fed a log piece by piece, it holds only the passage that is still open."""

    def __init__(self) -> None:
        self._encoding: Any = None
        self._needles: list[bytes] = []
        self._pending = bytearray()  # the open passage, or else the margin before a possible next one
        self._keep_until: int | None = None  # where in `_pending` the open passage ends, unless another hit follows

    @property
    def footprint(self) -> int:
        return self._pending.__sizeof__()

    def feed(self, data: bytes) -> list[str]:
        """The passages that `data` completes. Pieces must be whole blocks, except the last."""
        if self._encoding is None:
            self._encoding = webencodings.decode(data[:4], "utf-8")[1]
            self._needles = [webencodings.encode(needle, self._encoding) for needle in _NEEDLES]
        pending, passages = self._pending, []
        searched = max(len(pending) - 64, 0)
        pending += data
        firsts = {needle: at for needle in self._needles if (at := stringzilla.find(pending, needle, searched)) >= 0}
        if firsts:
            start = self._even(max(min(firsts.values()) - MARGIN, 0))
            if self._keep_until is None or self._keep_until < start:
                passages += self._close()
                del pending[:start]
            self._keep_until = max(stringzilla.rfind(pending, needle) for needle in firsts) + MARGIN
        if self._keep_until is None or self._keep_until + MARGIN <= len(pending):
            passages += self._close()
            del pending[: self._even(max(len(pending) - MARGIN, 0))]
        elif len(pending) > LONGEST_PASSAGE:
            newline = webencodings.encode("\n", self._encoding)
            cut = self._even(pending.rfind(newline, LONGEST_PASSAGE // 2, -2 * MARGIN) + len(newline))
            cut = cut if cut > len(newline) else LONGEST_PASSAGE // 2
            passages.append(self._text(cut))
            del pending[:cut]
            self._keep_until -= cut
        return passages

    def open_passage(self) -> list[str]:
        return [] if self._keep_until is None else [self._text(self._keep_until)]

    def _close(self) -> list[str]:
        passages, self._keep_until = self.open_passage(), None
        return passages

    def _text(self, end: int) -> str:
        return str(webencodings.decode(bytes(self._pending[: self._even(end)]), self._encoding)[0])

    @staticmethod
    def _even(position: int) -> int:
        """Keeps UTF-16 code units whole."""
        return position & ~1
