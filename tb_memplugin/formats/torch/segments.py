"""The segments and blocks of one device, as they were when the snapshot was taken."""

from typing import Any

import numpy as np

from ...memory.pool.snapshot import FREE, USED, RegionKind, Snapshot, region_kind
from ...memory.runtime import Runtime
from .stacks import Stacks


def segment_kind(segment: dict[str, Any]) -> RegionKind:
    pool_id = private_pool(segment.get("segment_pool_id"))
    return region_kind(segment.get("segment_type") == "small", segment.get("stream", 0), pool_id)


def private_pool(pool_id: Any) -> tuple[int, ...]:
    """The default pool's id is all zeros."""
    return tuple(map(int, pool_id)) if any(pool_id or ()) else ()


def read_segments(allocator: str, runtime: Runtime, segments: list[dict[str, Any]], stacks: Stacks) -> Snapshot:
    """Its `owners` are left empty: they are named once all stacks are known."""
    rows: list[tuple[int, ...]] = []
    starts, kinds, frames = [], [], []
    for segment in sorted(segments, key=lambda segment: segment["address"]):
        starts.append(len(rows))
        kinds.append(segment_kind(segment))
        address = segment["address"]
        for block in segment["blocks"]:
            # A block that awaits another stream is not reusable yet, so it counts as used.
            used = block["state"] != "inactive"
            past = (block.get("history") or [{}])[0]
            requested = block.get("requested_size") or past.get("real_size", 0)
            frames.append((used and (block.get("frames") or past.get("frames"))) or [])
            rows.append((address, block["size"], USED if used else FREE, requested))
            address += block["size"]
        if not segment["blocks"] or address - segment["address"] != segment["total_size"]:
            raise ValueError(f"the blocks of the segment at {segment['address']:#x} do not add up to its size")
    address, size, state, requested = np.array(rows, dtype=np.int64).reshape(-1, 4).T.copy()
    owner = stacks.owners_of(frames)
    return Snapshot(
        allocator=allocator,
        runtime=runtime,
        address=address,
        size=size,
        state=state,
        region_starts=np.array(starts, dtype=np.int64),
        requested=requested if ((requested > 0) & (requested <= size))[state == USED].all() else None,
        owner=owner if owner.any() else None,
        region_kinds=tuple(kinds),
    )
