"""Made-up PyTorch snapshots. They follow the documented layout, but no GPU wrote them."""

import random
from typing import Any

MIB = 1 << 20
BASE = 0x7F00_0000_0000
_LIBRARY = [{"filename": "site-packages/torch/nn/module.py", "line": n, "name": "_call_impl"} for n in range(12)]
_FRAMES = [{"filename": "/src/model.py", "line": n, "name": "forward"} for n in range(200)]
_MAIN = {"filename": "/src/train.py", "line": 9, "name": "main"}


def stack(line: int) -> list[dict[str, Any]]:
    return [*_LIBRARY, _FRAMES[line], _MAIN]


def segment(address: int, sizes: list[int], line: int = 1, **fields: Any) -> dict[str, Any]:
    """A negative size is a free block."""
    blocks = [
        {"size": size, "requested_size": size, "state": "active_allocated", "frames": stack(line)}
        if size > 0
        else {"size": -size, "requested_size": 0, "state": "inactive", "frames": []}
        for size in sizes
    ]
    usual = {"device": 0, "stream": 0, "segment_type": "large", "segment_pool_id": (0, 0)}
    return usual | {"address": address, "total_size": sum(map(abs, sizes)), "blocks": blocks} | fields


def event(action: str, size: int, line: int = 1, **fields: Any) -> dict[str, Any]:
    return {"action": action, "size": size, "stream": 0, "frames": stack(line)} | fields


def training(count: int, slots: int = 500) -> dict[str, Any]:
    """Blocks of 2 MiB come and go in one segment."""
    rng, live, events = random.Random(count), dict[int, int](), list[dict[str, Any]]()
    while len(events) < count:
        slot = rng.randrange(slots)
        actions = ["free_requested", "free_completed"] if slot in live else ["alloc"]
        line = live.pop(slot) if slot in live else live.setdefault(slot, rng.randrange(len(_FRAMES)))
        for action in actions:
            events.append(event(action, 2 * MIB, line, addr=BASE + slot * 2 * MIB, time_us=10**15 + len(events)))
    sizes = [2 * MIB if slot in live else -2 * MIB for slot in range(slots)]
    return {"segments": [segment(BASE, sizes)], "device_traces": [events]}
