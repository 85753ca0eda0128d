"""One row per run, rank and allocator: the first failure first, and a word on the rank that differs."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from statistics import median

from ..memory.sizes import format_size
from .tracks import natural

DIFFERENT = 0.2


@dataclass(frozen=True)
class Row:
    run: str
    source: str  # a rank's label, a log, a dump prefix or a tag
    allocator: str | None
    track: str | None
    snapshot_count: int
    in_use_bytes: int | None  # at the first failure, or else in the last snapshot
    incidents: list[str]
    cause: str | None
    differs: str | None = None


def mark_outliers(rows: list[Row]) -> list[Row]:
    """Rows are peers when their names differ only in numbers."""
    peers = defaultdict(list)
    for row in rows:
        peers[_family(row)].append(row)
    return [replace(row, differs=_difference(row, peers[_family(row)])) for row in rows]


def unfailed_order(row: Row) -> list[tuple[int, str]]:
    return natural(f"{row.run} {row.source} {row.allocator}")


def _family(row: Row) -> str:
    return re.sub(r"\d+", "#", f"{row.run} {row.allocator}")


def _difference(row: Row, peers: list[Row]) -> str | None:
    others = [peer for peer in peers if peer is not row]
    if not others:
        return None
    causes = Counter(peer.cause for peer in others)
    if row.cause and set(causes) == {None}:
        return f"The only one of {len(peers)} that failed."
    usual, count = causes.most_common(1)[0]
    decided = {row.cause, usual}.isdisjoint({None, "unknown"})
    if decided and row.cause not in causes and count > len(others) / 2:
        return f"It fails from {_spoken(row.cause)}, its peers from {_spoken(usual)}."
    sizes = [peer.in_use_bytes for peer in peers if peer.in_use_bytes is not None]
    if row.in_use_bytes is not None and len(sizes) >= 3:
        middle = median(sizes)
        alike = sum(abs(size - middle) <= DIFFERENT * middle for size in sizes) > len(sizes) / 2
        if alike and abs(row.in_use_bytes - middle) > DIFFERENT * middle:
            return (
                f"It has {format_size(row.in_use_bytes)} in use, against {format_size(middle)} for most of its peers."
            )
    return None


def _spoken(cause: str | None) -> str:
    return f'"{(cause or "").replace("_", " ")}"'
