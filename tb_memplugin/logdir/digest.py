"""What is kept of a snapshot when its chunks are not."""

import hashlib
from dataclasses import dataclass

from ..memory.pool.figures import Census, Figures, census, measure
from ..memory.pool.owners import Holding, Holdings
from ..memory.pool.snapshot import Snapshot

_KEPT_OWNERS, _KEPT_REGIONS = 100, 8


@dataclass(frozen=True, eq=False)
class Digest:
    """Enough of a snapshot to list it, chart it over time and recognise it."""

    allocator: str
    figures: Figures
    census: Census
    layout: bytes
    owners: list[Holding]  # the largest
    regions: frozenset[int]  # some of their addresses, by which the snapshots of one process know each other

    @classmethod
    def of(cls, snapshot: Snapshot) -> Digest:
        holdings = Holdings.in_snapshot(snapshot)
        # The oldest regions, which stay, lie at one end of the address space.
        regions = sorted(snapshot.address[snapshot.region_starts].tolist())
        return cls(
            allocator=snapshot.allocator,
            figures=measure(snapshot),
            census=census(snapshot, by_request=True),
            layout=layout_of(snapshot),
            owners=holdings.by_name()[:_KEPT_OWNERS] if holdings else [],
            regions=frozenset(regions[:_KEPT_REGIONS] + regions[-_KEPT_REGIONS:]),
        )


def layout_of(snapshot: Snapshot) -> bytes:
    order = snapshot.address.argsort(kind="stable")
    layout = hashlib.sha256()
    for column in (snapshot.address, snapshot.size, snapshot.used):
        layout.update(column[order].tobytes())
    return layout.digest()
