"""What changed between two snapshots."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from ..sizes import format_beside, format_size
from .figures import Figures, census, measure
from .owners import Grouping, Holdings
from .roles import roles_in
from .snapshot import Snapshot


@dataclass(frozen=True)
class BinChange:
    bin: int
    in_use_bytes: int
    free_bytes: int
    chunks_in_use: int


@dataclass(frozen=True)
class SizeChange:
    size: int
    before: int
    after: int
    bytes: int


@dataclass(frozen=True)
class OwnerChange:
    name: str
    before_bytes: int
    after_bytes: int
    bytes: int


@dataclass(frozen=True)
class Comparison:
    sentence: str
    before: Figures
    after: Figures
    by_request: bool  # whether `sizes` are requested sizes; otherwise they are chunk sizes
    bins: list[BinChange]
    sizes: list[SizeChange]  # largest change first
    # These are None unless both sides know their owners.
    owners: list[OwnerChange] | None
    roles: list[OwnerChange] | None  # with padding apart
    layers: list[OwnerChange] | None
    lines: list[OwnerChange] | None


def compare(before: Snapshot, after: Snapshot) -> Comparison:
    old, new = measure(before), measure(after)
    by_request = before.requested is not None and after.requested is not None
    was, now = census(before, by_request), census(after, by_request)
    sizes = np.union1d(was.sizes, now.sizes)
    rows = zip(sizes.tolist(), was.counts_of(sizes).tolist(), now.counts_of(sizes).tolist(), strict=True)
    changes = [SizeChange(size, a, b, (b - a) * size) for size, a, b in rows if a != b]
    changes.sort(key=lambda change: -abs(change.bytes))
    bins = [
        BinChange(
            bin=a.bin,
            in_use_bytes=b.total_bytes_in_use - a.total_bytes_in_use,
            free_bytes=b.total_bytes_in_bin - b.total_bytes_in_use - a.total_bytes_in_bin + a.total_bytes_in_use,
            chunks_in_use=b.total_chunks_in_use - a.total_chunks_in_use,
        )
        for a, b in zip(old.bins, new.bins, strict=True)
    ]
    held = Holdings.in_snapshot(before), Holdings.in_snapshot(after)
    splits = roles_in(before), roles_in(after)
    sentence = _sentence(old, new, changes)
    are_programs = before.runtime.allocator_kind == after.runtime.allocator_kind == "compiler"
    if are_programs and old.pool_bytes != new.pool_bytes:
        need = format_beside(old.pool_bytes, new.pool_bytes), format_beside(new.pool_bytes, old.pool_bytes)
        sentence = f"The program's need went from {need[0]} to {need[1]}."
    return Comparison(
        sentence=sentence,
        before=old,
        after=new,
        by_request=by_request,
        bins=bins,
        sizes=changes,
        owners=_owner_changes(*held, "name"),
        roles=_changes(vars(splits[0]), vars(splits[1])) if splits[0] and splits[1] else None,
        layers=_owner_changes(*held, "layer"),
        lines=_owner_changes(*held, "line"),
    )


def _owner_changes(before: Holdings | None, after: Holdings | None, grouping: Grouping) -> list[OwnerChange] | None:
    if not (before and after and grouping in before.ways_to_group() + after.ways_to_group()):
        return None
    return _changes(*({each.name: each.bytes for each in side.by(grouping)} for side in (before, after)))


def _changes(before: dict[str, int], after: dict[str, int]) -> list[OwnerChange]:
    was, now = Counter(before), Counter(after)
    changes = [OwnerChange(name, was[name], now[name], now[name] - was[name]) for name in {**was, **now}]
    return sorted((change for change in changes if change.bytes), key=lambda change: -abs(change.bytes))


def _lists_all(figures: Figures) -> bool:
    """Whether its chunks cover what is in use, apart from a few constants from before a capture."""
    listed = sum(each.total_bytes_in_use for each in figures.bins)
    return figures.in_use_bytes is not None and listed >= 0.99 * figures.in_use_bytes


def _sentence(old: Figures, new: Figures, changes: list[SizeChange]) -> str:
    was, now = old.in_use_bytes, new.in_use_bytes
    sentence = f"In use went from {format_beside(was, now)} to {format_beside(now, was)}."
    if not (_lists_all(old) and _lists_all(new)):
        return f"{sentence} A chunk list is partial, so the changes below cover only the listed chunks."
    if not changes:
        return f"{sentence} The live allocations have the same sizes."
    top = changes[0]
    return (
        f"{sentence} The largest change is in allocations of {format_size(top.size)}, "
        f"from {top.before:,} to {top.after:,}."
    )
