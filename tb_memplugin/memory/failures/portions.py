"""The limit divided among what held it, for the picture beside the verdict."""

from dataclasses import dataclass
from typing import Literal

from ..allocators.shortage import Shortage
from ..sizes import value_of

PortionKind = Literal["used", "private", "free", "other_processes", "outside", "unclaimed", "unknown"]
_NAMES: dict[PortionKind, str] = {
    "used": "In use",
    "private": "Kept for graphs",
    "free": "Free in the pool",
    "other_processes": "Other processes",
    "outside": "Held outside the pool",
    "unclaimed": "Not yet claimed",
    "unknown": "Unknown",
}


@dataclass(frozen=True)
class Portion:
    kind: PortionKind
    name: str
    bytes: int
    in_pool: bool


def portions_of(shortage: Shortage) -> list[Portion]:
    """They add up to the limit or, without one, to the pool."""
    limit, pool, in_use = value_of(shortage.limit), value_of(shortage.pool), value_of(shortage.in_use)
    inside: dict[PortionKind, int] = {"unknown": pool or 0} if in_use is None else {"used": in_use}
    if pool is not None and in_use is not None:
        private = value_of(shortage.private_free) or 0
        inside |= {"private": private, "free": pool - in_use - private}
    beside = _beside_the_pool(shortage, limit - sum(inside.values())) if limit else {}
    return [
        Portion(kind, _NAMES[kind], size, in_pool=group is inside)
        for group in (inside, beside)
        for kind, size in group.items()
        if size > 0
    ]


def _beside_the_pool(shortage: Shortage, rest: int) -> dict[PortionKind, int]:
    if shortage.device_free:
        taken = max(rest - shortage.device_free.value, 0)
    elif shortage.pool:
        taken = min(value_of(shortage.outside) or 0, rest)
    elif shortage.other_processes:
        others = min(shortage.other_processes.value, rest)
        return {"other_processes": others, "unclaimed": rest - others}
    else:
        return {"unknown": rest}
    if shortage.pool is None:  # What is not free may then be in the pool too.
        return {"unknown": taken, "unclaimed": rest - taken}
    others = min(value_of(shortage.other_processes) or 0, taken)
    return {"other_processes": others, "outside": taken - others, "unclaimed": rest - taken}
