"""The BFC allocator's MemoryDump."""

from typing import Any

import numpy as np
from google.protobuf.message import DecodeError

from ..errors import FormatError
from ..memory.arrays import Ints
from ..memory.pool.snapshot import UNNAMED, Owner, Snapshot, infer_regions
from ..memory.sizes import LARGEST
from .allocator_names import runtime_named
from .columns import BATCH, MARK, TEXT_MARK, Column, Interner, as_array, joined
from .op_names import owner_of_op
from .schemas import message_class

MOST_CHUNKS = 20_000_000
_UNFINISHED = "It may be cut short, or still being written."


def read_dump(data: bytes) -> Snapshot:
    if not data:
        raise FormatError("The file is empty.")
    try:
        dump = message_class("bfc_memory_map", "DumpRows").FromString(data)
        if len(dump.chunk) > MOST_CHUNKS:
            raise FormatError(f"The dump has {len(dump.chunk):,} chunks, and up to {MOST_CHUNKS:,} are read.")
        names, starts = Interner({b"": 0}), range(0, max(len(dump.chunk), 1), BATCH)
        columns = np.concatenate([_chunk_columns(dump.chunk[at : at + BATCH], names) for at in starts], axis=1)
    except DecodeError, UnicodeDecodeError:
        raise FormatError(f"Not a whole MemoryDump. {_UNFINISHED}") from None
    # Stats come last and the format has no checksum, so they are the only proof of a whole file.
    if not dump.HasField("stats"):
        raise FormatError(f"Not a whole MemoryDump: its closing stats are missing. {_UNFINISHED}")
    if (np.diff(columns[0]) < 0).any():
        columns = columns[:, np.argsort(columns[0], kind="stable")]
    address, size, requested, in_use, ops = columns
    if (size <= 0).any() or (address < 0).any() or (address > LARGEST).any() or size.sum(dtype=float) > LARGEST:
        raise FormatError("Not a MemoryDump: its chunks have impossible sizes or addresses.")
    used = in_use != 0
    if (listed := int(size[used].sum())) != dump.stats.bytes_in_use:
        raise FormatError(
            f"The dump is damaged: its chunks hold {listed:,} bytes, but its stats say {dump.stats.bytes_in_use:,}."
        )
    state = used.astype(np.int64)
    owner, owners = _owners(ops, list(names), used)
    return Snapshot(
        allocator=dump.allocator_name,
        runtime=runtime_named(dump.allocator_name, "bfc"),
        address=address,
        size=size,
        state=state,
        region_starts=infer_regions(address, size, state),
        requested=requested if ((requested > 0) & (requested <= size))[used].all() else None,
        owner=owner,
        owners=owners,
        peak=dump.stats.peak_bytes_in_use if dump.stats.peak_bytes_in_use >= listed else None,
        allocation_count=dump.stats.num_allocs if dump.stats.num_allocs >= used.sum() else None,
        history=_history(dump, listed),
    )


def _chunk_columns(rows: list[bytes], names: Interner) -> Ints:
    """Address, size, requested size, whether in use, and the number of the op's name."""
    columns_of = message_class("bfc_memory_map", "ChunkColumns")

    def parse(**marks: list[Any]) -> Any:
        return columns_of.FromString(joined(columns_of(**marks).SerializeToString(), rows))

    def column(name: str) -> Ints:
        values = getattr(parsed, name)
        if name in ("address", "size"):  # Every real chunk has both, so marks would only cost time.
            if len(values) == len(rows):
                return as_array(values)
            values = getattr(parse(**{name: [MARK]}), name)
        return Column.split(as_array(values), len(rows)).scalars()

    parsed, ops = parse(requested_size=[MARK], in_use=[MARK]), np.zeros(len(rows), np.int64)
    if parsed.op_name:
        ops = Column.split(names.numbers(parse(op_name=[TEXT_MARK]).op_name[:]), len(rows), names[TEXT_MARK]).scalars()
    return np.array([*map(column, ("address", "size", "requested_size", "in_use")), ops])


def _owners(numbers: Ints, names: list[bytes], used: Any) -> tuple[Ints | None, tuple[Owner, ...]]:
    owners = tuple(owner_of_op(name.decode(errors="replace")) for name in names)
    named = np.array([owner != UNNAMED for owner in owners])
    return (numbers, owners) if named[numbers[used]].any() else (None, ())


def _history(dump: Any, in_use: int) -> Ints | None:
    """The ring of past sizes, unless it holds uninitialised memory."""
    sizes = np.array([entry.size for entry in sorted(dump.snap_shot, key=lambda entry: entry.action_count)])
    highest = max(dump.stats.peak_bytes_in_use, in_use)
    sane = len(sizes) > 1 and sizes.min() >= 0 and 0 < sizes.max() <= highest
    return sizes if sane else None
