"""Made-up pools, as the dump and the report that the BFC allocator would write for them."""

import random
from typing import NamedTuple

from tb_memplugin.formats.schemas import message_class

MIB = 1 << 20
ALLOCATOR = "GPU_0_bfc"
EPOCH = 1_790_000_000


class Chunk(NamedTuple):
    address: int
    size: int
    requested: int = 0  # 0 for a free chunk
    op: bytes = b""


def laid_out(*regions: list[int]) -> list[Chunk]:
    """Regions as lists of sizes, in which a negative one is a hole."""
    chunks = []
    for number, sizes in enumerate(regions):
        address = 0x7F00_0000_0000 + (number << 36)
        for size in sizes:
            chunks.append(Chunk(address, abs(size), max(size, 0)))
            address += abs(size)
    return chunks


def random_pool(count: int, seed: int = 0, regions: int = 3) -> list[Chunk]:
    rng = random.Random(seed)
    parts: list[list[int]] = [[] for _ in range(min(regions, count))]
    for number in range(count):
        sizes = parts[number % len(parts)]
        hole = rng.random() < 0.3 and not (sizes and sizes[-1] < 0)
        sizes.append(256 * int(2 ** rng.uniform(0, 12)) * (-1 if hole else 1))
    return [c._replace(requested=c.requested and c.size - rng.randrange(c.size // 2)) for c in laid_out(*parts)]


def dump_of(chunks: list[Chunk], allocator: str = ALLOCATOR, history: list[int] | None = None) -> bytes:
    dump = message_class("bfc_memory_map", "MemoryDump")(allocator_name=allocator)
    for address, size, requested, op in chunks:
        used = requested > 0
        dump.chunk.add(address=address, size=size, requested_size=requested, in_use=used, bin=-used, op_name=op)
    for action, size in enumerate(history or []):
        dump.snap_shot.add(action_count=action, size=size)
    dump.stats.bytes_in_use = dump.stats.peak_bytes_in_use = sum(c.size for c in chunks if c.requested)
    dump.stats.num_allocs, dump.stats.fragmentation_metric = len(chunks), float("nan")
    return bytes(dump.SerializeToString())


def dump_name(time: float = EPOCH, allocator: str = ALLOCATOR) -> str:
    return f"dump_{allocator}.{round(time * 1e6)}"


def report_of(chunks: list[Chunk], request: int, limit: int, time: float = EPOCH, op: str = "MatMul") -> str:
    """With exact totals, as TensorFlow printed them up to 2.16."""
    regions: list[list[Chunk]] = []
    for previous, chunk in zip([None, *chunks], chunks, strict=False):
        if previous is None or previous.address + previous.size != chunk.address:
            regions.append([])
        regions[-1].append(chunk)
    pool, in_use = sum(c.size for c in chunks), sum(c.size for c in chunks if c.requested)
    lines = [
        f"Allocator ({ALLOCATOR}) ran out of memory trying to allocate {request / MIB:.2f}MiB (rounded to {request})"
        f"requested by op {op}\nCurrent allocation summary follows.",
        f"BFCAllocator dump for {ALLOCATOR}",
    ]
    for region in regions:
        lines.append(f"Next region of size {sum(c.size for c in region)}")
        lines += [f"{'InUse' if c.requested else 'Free '} at {c.address:x} of size {c.size} next 1" for c in region]
    lines += [
        f"Sum Total of in-use chunks: {in_use / MIB:.2f}MiB",
        f"Total bytes in pool: {pool} memory_limit_: {limit} available bytes: {limit - pool}",
        f"Stats: \nLimit:  {limit}\nInUse:  {in_use}\nMaxInUse:  {in_use}\nNumAllocs:  {len(chunks)}\n",
        "*" * 100,
    ]
    return "".join(f"I0000 00:00:{time + 0.001:.6f}    77 bfc_allocator.cc:1000] {line}\n" for line in lines)
