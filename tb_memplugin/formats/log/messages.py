"""What the allocators and their exceptions print. Every pattern starts with a literal and is bounded, so
matching stays linear however long a line is."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from ...memory.sizes import LARGEST
from ..columns import Interner
from .printed import FIGURE, SIZE, Stamp, stamp_before

_CONTEXT = 1500


@dataclass(frozen=True, eq=False)
class Message:
    kind: str
    fields: dict[str, Any]
    stamp: Stamp | None = None
    before: str = field(default="", repr=False)  # the text around it, up to the neighbouring messages
    after: str = field(default="", repr=False)

    @property
    def footprint(self) -> int:
        return 700 + len(self.before) + len(self.after) + 32 * len(self.fields.get("rows", ()))


def pattern(text: str) -> re.Pattern[str]:
    """A space stands for any white space, so that rewrapped lines still match."""
    return re.compile(text.replace(" ", r"\s+"))


_PATTERNS = {
    "header": pattern(
        rf"an out of memory trying to allocate (?P<size>{SIZE})"
        r"(?:\s*\(rounded to (?P<rounded>\d{1,20})(?: Bytes)?\))?"
    ),
    "async_header": pattern(r"cuMemAllocAsync failed to allocate (?P<rounded>\d{1,20}) bytes"),
    "dump_for": pattern(r"BFCAllocator dump for (?P<allocator>\w{1,80})"),
    "bin": pattern(
        r"Bin \((?P<floor>\d{1,12})\):\s*Total Chunks: (?P<chunks>\d{1,12}), Chunks in use: \d{1,12}(?P<counts_all>\.)?"
    ),
    "bin_for": pattern(rf"Bin for (?P<size>{SIZE}) was"),
    "region": pattern(r"Next region of size (?P<size>\d{1,18})(?=\D)"),
    "size_count": pattern(r"Chunks of size (?P<size>\d{1,18}) totalling"),
    "sum": pattern(rf"Sum Total of in-use chunks: (?P<in_use>{SIZE})"),
    "pool": pattern(
        rf"(?:total_region_allocated_bytes_|Total bytes in pool|Total size in pool): (?P<pool>{FIGURE}) "
        rf"memory_limit_: (?P<limit>{FIGURE})(?: available (?:bytes|size): (?P<headroom>{FIGURE}))?"
    ),
    "summary": pattern(
        rf"Allocator memory summary: rounded request (?P<size>{SIZE}), total free in pool {SIZE}, largest free "
        rf"chunk[\w\s]{{1,40}}?(?P<largest>{SIZE}),[^:]{{0,200}}?unallocated bytes (?P<headroom>{SIZE}), "
        rf"pool size (?P<pool>{SIZE}), pool limit (?P<limit>{SIZE})"
    ),
    "stats": pattern(r"Stats:"),
    "limit": pattern(rf"Limit:(?<!\wLimit:)\s*(?P<limit>{FIGURE})"),
    "in_use": pattern(rf"InUse:(?<!MaxInUse:)\s*(?P<in_use>{FIGURE})"),
    "peak": pattern(rf"MaxInUse:\s*(?P<peak>{FIGURE})"),
    "allocations": pattern(r"NumAllocs:\s*(?P<count>\d{1,18})(?=\D)"),
    "bar": pattern(r"allocator\.cc:\d{1,5}\] (?P<bar>[*_x]{100}|<allocator contains no memory>)"),
    "tensor_error": pattern(
        r"OOM when allocating tensor (?:with|of) shape\s*\[(?P<shape>[\d,\s]{0,400})\]"
        r"(?: and type (?P<dtype>\w{1,20})(?=\W))?(?: on /\S{1,200})?"
        r"(?: by allocator (?P<allocator>Simple allocator|\w{1,80}))?"
    ),
    "xla_error": pattern(rf"Out of memory (?:while trying to allocate|allocating) (?P<size>{SIZE})"),
    "device_error": pattern(rf"Failed to allocate request for {SIZE} \((?P<size>\d{{1,20}}B)\)"),
    "vague_error": pattern(r"Dst tensor is not initialized"),
    "bare_error": pattern(r"failed to allocate memory(?= \[Op:|\s*\n)"),
    "buffer": pattern(rf"Buffer \d{{1,4}}:\s*Size: (?P<size>{SIZE})"),
    "torch_error": pattern(rf"out of memory\. Tried to allocate (?P<size>{SIZE}|more than 1EB)"),
    "torch_async_error": pattern(
        r"Allocation on device (?P<device>\d{1,4}) would exceed allowed memory\. \(out of memory\)"
    ),
    "graph_error": pattern(r"Underlying backend ran out of memory trying to instantiate"),
    "driver_error": pattern(r"CUDA error: (?:out of memory|(?P<library>CUBLAS)_STATUS_ALLOC_FAILED)"),
}
ERRORS = tuple(regex for kind, regex in _PATTERNS.items() if "error" in kind)
_CHUNK = pattern(
    r"(InUse|Free|Chunk) at (?:0x)?([0-9a-fA-F]{1,16}) (?:next \d{1,20} )?of size (\d{1,18})(?=\D)"
    r"(?: (?:tag \w{1,20} )?by op (.{0,300}?) action_count)?"
)
_STATS = ("stats", "limit", "in_use", "peak", "allocations")
_NEEDS_CONTEXT = ("header", "async_header", "size_count", "buffer", *(kind for kind in _PATTERNS if "error" in kind))


def match_messages(text: str) -> list[Message]:
    """In the order in which they were printed. A run of chunk lines is one message."""
    found = [(kind, match) for kind, regex in _PATTERNS.items() for match in regex.finditer(text)]
    found += [("chunks", match) for match in _CHUNK.finditer(text)]
    found.sort(key=lambda item: item[1].start())
    messages: list[Message] = []
    for is_chunk, run in groupby(range(len(found)), key=lambda i: found[i][0] == "chunks"):
        if is_chunk:
            messages.append(_chunks(text, [found[i][1] for i in run]))
        else:
            messages += filter(None, (_message(text, found, i) for i in run))
    return messages[::-1] if _newest_first(messages) else messages


def _message(text: str, found: list[tuple[str, re.Match[str]]], index: int) -> Message | None:
    kind, match = found[index]
    start, end = match.span()
    previous, following = found[max(index - 1, 0) : index], found[index + 1 : index + 2]
    if kind in _STATS:  # Words as common as "Limit:" count only in company.
        near = (k in _STATS or k == "pool" for k, m in previous + following if abs(m.start() - start) < 500)
        if not any(near):
            return None
    before = after = ""
    if kind in _NEEDS_CONTEXT:
        before = text[max(start - 300, *(m.end() for _, m in previous), 0) : start]
        after = text[end : min(end + _CONTEXT, *(m.start() for _, m in following), len(text))]
    fields = {name: value for name, value in match.groupdict().items() if value is not None}
    return Message(kind, fields, stamp_before(text, match.end() if kind == "bar" else start), before, after)


def _chunks(text: str, matches: list[re.Match[str]]) -> Message:
    ops = Interner()
    rows = [
        (min(int(address, 16), LARGEST), int(size), state != "Free", ops[op])
        for state, address, size, op in (match.groups("") for match in matches)
    ]
    stamps = [stamp_before(text, match.start()) for match in (matches[0], matches[-1])]
    fields = {
        "rows": np.array(rows, dtype=np.int64),
        "ops": list(ops),
        "until": max(filter(None, stamps), default=None),
    }
    return Message("chunks", fields, min(filter(None, stamps), default=None))


def _newest_first(messages: list[Message]) -> bool:
    """Log viewers list the newest line first."""
    stamps = [message.stamp for message in messages if message.stamp and "error" not in message.kind]
    moves = [later.seconds - earlier.seconds for earlier, later in pairwise(stamps) if later.clock == earlier.clock]
    return sum(move < 0 for move in moves) > 3 * sum(move > 0 for move in moves)
