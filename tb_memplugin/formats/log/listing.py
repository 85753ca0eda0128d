"""A report's chunk list as a Snapshot, with the proof that it is whole or the mark that it is not."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from ...memory.allocators import bfc
from ...memory.arrays import Ints
from ...memory.failures.incident import Incident
from ...memory.pool.snapshot import BIN_FLOORS, FREE, UNKNOWN, UNNAMED, USED, Snapshot, infer_regions
from ...memory.sizes import LARGEST, Amount, agree, value_of
from ..columns import Interner
from ..op_names import owner_of_op
from .statements import ReportLine

CUT = "The log's chunk list is cut short, so only the listed chunks are shown."
# "likely": the list agrees with rounded totals, behind which a small region could still be missing.
Wholeness = Literal["proved", "likely", "cut"]


@dataclass
class Listing:
    regions: list[tuple[int | None, list[Ints]]] = field(default_factory=list)  # stated size, and rows
    bin_counts: list[int] = field(default_factory=list)  # how many chunks each size class has
    bins_count_all: bool = False  # Before 1.4 they counted only free chunks.
    ops: Interner = field(default_factory=lambda: Interner({"": 0}))

    def add(self, line: ReportLine) -> None:
        if line.chunks:
            rows = line.chunks.rows.copy()
            rows[:, 3] = self.ops.numbers(line.chunks.ops)[rows[:, 3]]
            self.regions = self.regions or [(None, [])]
            self.regions[-1][1].append(rows)
        elif line.region_size is not None:
            self.regions.append((line.region_size, []))
        elif line.count is not None:
            self.bin_counts.append(line.count)
            self.bins_count_all |= not line.counts_only_free

    def snapshot(self, stated: Incident) -> tuple[Snapshot, Wholeness] | None:
        """`stated` has the totals that the report printed. None if it listed no chunk, or impossible ones."""
        pool, in_use, limit = stated.pool, stated.in_use, stated.limit
        listed = [(size, _in_order(np.concatenate(rows))) for size, rows in self.regions if rows]
        if not listed or sum(rows[:, 1].sum(dtype=float) + (size or 0) for size, rows in listed) > LARGEST:
            return None
        regions = [region for size, rows in listed for region in _regions(size, rows)]
        address, size, state, op = np.concatenate(regions).T.copy()
        fills_regions = (
            len(listed) == len(self.regions)
            and not (state == UNKNOWN).any()
            and all(region_size in (None, rows[:, 1].sum()) for region_size, rows in listed)
        )
        wholeness = self._wholeness(size, state, pool, in_use, limit) if fills_regions else "cut"
        owners = tuple(map(owner_of_op, self.ops))
        named = any(owner != UNNAMED for owner in owners)
        snapshot = Snapshot(
            allocator=stated.allocator or "unknown",
            runtime=stated.runtime,
            address=address,
            size=size,
            state=state,
            region_starts=np.cumsum([0, *map(len, regions[:-1])]),
            owner=op if named else None,
            owners=owners if named else (),
            partial=CUT if wholeness == "cut" else None,
            stated_in_use=value_of(in_use),
            stated_pool=value_of(pool),
        )
        return snapshot, wholeness

    def _wholeness(
        self, size: Ints, state: Ints, pool: Amount | None, in_use: Amount | None, limit: Amount | None
    ) -> Wholeness:
        listed, used = Amount.exactly(int(size.sum())), Amount.exactly(int(size[state == USED].sum()))
        if not (agree(listed, pool) and agree(used, in_use)):
            return "cut"
        if (pool and pool.exact) or (limit and 0 <= limit.high - listed.value < bfc.GRANULE):
            return "proved"
        if len(self.bin_counts) == len(BIN_FLOORS):
            # Bins that count only free chunks need the exact bytes in use to vouch for the others.
            counted = len(size) if self.bins_count_all else int((state == FREE).sum()) if in_use else None
            return "proved" if counted == sum(self.bin_counts) else "cut"
        return "likely" if pool else "cut"


def _in_order(rows: Ints) -> Ints:
    """Old releases list free chunks last, and a paste may repeat lines."""
    return rows[np.unique(rows[:, 0], return_index=True)[1]]


def _regions(stated: int | None, rows: Ints) -> list[Ints]:
    """The rows as regions. What is missing from a region of known size becomes an unknown chunk."""
    address, size, state, _ = rows.T
    end = address + size
    if stated is None or end[-1] - address[0] > stated or (address[1:] < end[:-1]).any():
        return np.split(rows, infer_regions(address, size, state)[1:])
    gaps = np.append(address[1:], address[0] + stated) - end
    missing = np.column_stack((end, gaps, np.full_like(end, UNKNOWN), np.zeros_like(end)))[gaps > 0]
    return [_in_order(np.concatenate((rows, missing)))]
