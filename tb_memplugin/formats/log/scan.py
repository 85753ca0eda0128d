"""Finds the passages of a log that may hold a message, at the speed of a byte search.

First a window is cut around each message that stands alone. Then the window is narrowed to the lines near any message.
"""

import re
from collections.abc import Iterable, Iterator

import stringzilla
from ahocorasick_rs import BytesAhoCorasick, MatchKind

from .dialects import ENTRIES
from .unwrap import TRACEBACK

BLOCK = 1 << 18
MARGIN = 1 << 14  # of a window, on both sides of a needle
LONGEST_WINDOW = 1 << 24
_LEAD_IN = 320  # bytes before a needle that a passage includes at least


# Up to 64 needles of four bytes or more are searched for at once, with vector instructions.
# One that contains another needs no search of its own.
_ALL = {needle.encode() for entry in ENTRIES if entry.stands_alone for needle in entry.scan_for}
NEEDLES = sorted(needle for needle in _ALL if not any(other in needle for other in _ALL - {needle}))
_SEARCH = BytesAhoCorasick(NEEDLES, matchkind=MatchKind.LeftmostFirst)
_REACH = {
    TRACEBACK.encode(): 0,  # The line before a traceback can have its error's time.
    **{needle.encode(): e.reach for e in sorted(ENTRIES, key=lambda entry: entry.reach) for needle in e.scan_for},
}
# Markdown's bold marks, unless they are part of the allocator's bar of stars
_BOLD = re.compile(rb"\*\*(?![*_x]{8})(?<![*_x]{10})")
_LONGEST_NEEDLE = max(map(len, _REACH))


def has_needle(data: bytes) -> bool:
    """Whether a message that stands alone may be in it."""
    return bool(_SEARCH.find_matches_as_indexes(data))


def without_markup(data: bytes) -> bytes:
    """What pasting through a web page adds could split a needle. Looking for a single byte first costs little."""
    if b"\xa0" in data:
        data = data.replace("\xa0".encode(), b" ")
    return _BOLD.sub(b"", data) if b"*" in data and stringzilla.contains(data, b"**") else data


class Scanner:
    """Fed a UTF-8 log piece by piece, it holds only the window that is still open."""

    def __init__(self) -> None:
        self._pending = bytearray()  # the open window, or else the margin before a possible next one
        self._window_end: int | None = None  # where in `_pending` the open window ends, unless another needle follows

    @property
    def footprint(self) -> int:
        return self._pending.__sizeof__()

    def feed(self, data: bytes) -> list[str]:
        """The passages that `data` completes."""
        pending, passages = self._pending, []
        # A needle or a mark can straddle two pieces, so the end of the last one is taken again.
        unsearched = max(len(pending) - _LONGEST_NEEDLE, 0)
        fresh = without_markup(bytes(pending[unsearched:]) + data)
        found = _SEARCH.find_matches_as_indexes(fresh)
        if not found and self._window_end is None and len(fresh) >= MARGIN:
            pending[:] = fresh[-MARGIN:]
            return []
        pending[unsearched:] = fresh
        if found:
            start, end = max(unsearched + found[0][1] - MARGIN, 0), unsearched + found[-1][2] + MARGIN
            if self._window_end is None or self._window_end < start:
                passages += self._close()
                del pending[:start]
                end -= start
            self._window_end = end
        if self._window_end is None or self._window_end + MARGIN <= len(pending):
            passages += self._close()
            del pending[:-MARGIN]
        elif len(pending) > LONGEST_WINDOW:
            cut = pending.rfind(b"\n", LONGEST_WINDOW // 2, -2 * MARGIN) + 1 or LONGEST_WINDOW // 2
            passages.append(_narrowed(pending[:cut]))
            del pending[:cut]
            self._window_end -= cut
        return passages

    def open_passage(self) -> list[str]:
        """What there is so far of the passage that has not ended."""
        return [] if self._window_end is None else [_narrowed(self._pending[: self._window_end])]

    def _close(self) -> list[str]:
        passages, self._window_end = self.open_passage(), None
        return passages


def _narrowed(window: bytearray) -> str:
    """The whole lines within reach of any needle, and an empty line in place of each of the others."""
    spans = merged(span for needle, reach in _REACH.items() for span in spans_around(window, needle, reach))
    kept, done = [], 0
    for start, end in spans:
        if end > done:
            first = window.rfind(b"\n", done, max(start, done)) + 1 or done
            past = window.find(b"\n", end) + 1 or len(window)
            kept += [b"\n" * window.count(b"\n", done, first), bytes(window[first:past])]
            done = past
    return b"".join(kept).decode(errors="replace")


def spans_around(window: bytes | bytearray, needle: bytes, reach: int) -> Iterator[tuple[int, int]]:
    """From a little before each occurrence to `reach` bytes after it."""
    first = stringzilla.find(window, needle)
    while first >= 0:
        # Leap to the last one within reach, so that a list of a million chunks is not walked line by line.
        last = first
        while (later := stringzilla.rfind(window, needle, last + 1, last + reach + _LEAD_IN)) >= 0:
            last = later
        yield first - _LEAD_IN, last + reach
        first = stringzilla.find(window, needle, last + 1)


def merged(spans: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """In order, with those that overlap or touch made one."""
    result: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1]:
            result[-1] = result[-1][0], max(result[-1][1], end)
        else:
            result.append((start, end))
    return result
