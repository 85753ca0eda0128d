"""Who holds the memory: ranked by some trait of their owners, or as a tree of scopes or of frames."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..arrays import Ints, sum_by
from .snapshot import Owner, Role, Snapshot

# Scopes below this share of the tree's root are too narrow to draw, and are summed into one.
NARROWEST_SCOPE = 0.004

NO_LAYER = "(no layer)"
Grouping = Literal["name", "role", "layer", "line", "phase", "shape"]
Nesting = Literal["scope", "stack"]
# Where no line is known, the outermost scopes stand in for it.
GROUPINGS: dict[Grouping, Callable[[Owner], str]] = {
    "name": lambda owner: owner.name,
    "role": lambda owner: owner.role,
    "layer": lambda owner: "/".join(owner.scope[:-1]) or NO_LAYER,
    "line": lambda owner: owner.line or "/".join(owner.scope[:-1][:2]) or owner.name,
    "phase": lambda owner: f"The {owner.phase} pass" if owner.phase else "Outside both passes",
    "shape": lambda owner: owner.shape or "(shape not recorded)",
}
_DETAIL_FOR: dict[Grouping | Nesting, Callable[[Owner], object]] = {
    "name": lambda owner: True,
    "role": lambda owner: owner.role != "unknown",
    "layer": lambda owner: owner.scope[:-1],
    "line": lambda owner: owner.line,
    "scope": lambda owner: owner.scope,
    "stack": lambda owner: owner.stack,
    "phase": lambda owner: owner.phase,
    "shape": lambda owner: owner.shape,
}


@dataclass(frozen=True)
class Holding:
    name: str
    bytes: int
    count: int | None  # unknown for memory that was allocated before the capture and never freed


@dataclass(frozen=True)
class Scope:
    name: str
    bytes: int
    children: list[Scope]
    merged: bool = False


@dataclass(frozen=True)
class Holdings:
    """Bytes and allocation counts per owner."""

    entries: list[tuple[Owner, int, int | None]]

    @classmethod
    def of(
        cls, owners: tuple[Owner, ...], owner: Ints, size: Ints, unlisted: Iterable[tuple[Owner, int]] = ()
    ) -> Holdings:
        totals, counts = sum_by(owner, size, len(owners)), np.bincount(owner, minlength=len(owners))
        present = np.flatnonzero(counts)
        holders = map(owners.__getitem__, present.tolist())
        entries = zip(holders, totals[present].tolist(), counts[present].tolist(), strict=True)
        return cls([*entries, *((holder, held, None) for holder, held in unlisted)])

    @classmethod
    def in_snapshot(cls, snapshot: Snapshot) -> Holdings | None:
        if snapshot.owner is None:
            return None
        return cls.of(snapshot.owners, snapshot.owner[snapshot.used], snapshot.size[snapshot.used], snapshot.unlisted)

    @property
    def total_bytes(self) -> int:
        return sum(size for _, size, _ in self.entries)

    def matching(self, search: str) -> Holdings:
        wanted = search.strip().lower()
        return Holdings([entry for entry in self.entries if wanted in _searched_text(entry[0])])

    def of_role(self, role: Role) -> Holdings:
        return Holdings([entry for entry in self.entries if entry[0].role == role])

    def by_name(self) -> list[Holding]:
        return self.by("name")

    def ways_to_group(self) -> list[Grouping | Nesting]:
        """Those for which some owner has the detail that they group by."""
        return [way for way, detail in _DETAIL_FOR.items() if any(detail(owner) for owner, _, _ in self.entries)]

    def tree(self, nesting: Nesting, root: tuple[str, ...] = (), depth: int = 5) -> Scope:
        paths = [(getattr(owner, nesting) or (owner.name,), size) for owner, size, _ in self.entries]
        below = [(path[len(root) : len(root) + depth], size) for path, size in paths if path[: len(root)] == root]
        return _tree(root[-1] if root else "All", below, NARROWEST_SCOPE * sum(size for _, size in below))

    def by(self, grouping: Grouping) -> list[Holding]:
        """The largest first."""
        key = GROUPINGS[grouping]
        sizes, counts = defaultdict[str, int](int), dict[str, int | None]()
        for owner, size, count in self.entries:
            sizes[name := key(owner)] += size
            counts[name] = None if count is None or (earlier := counts.get(name, 0)) is None else earlier + count
        names = sorted(sizes)  # Equal sizes stay in this order.
        names.sort(key=sizes.__getitem__, reverse=True)
        return [Holding(name, sizes[name], counts[name]) for name in names]


def _searched_text(owner: Owner) -> str:
    return " ".join((owner.name, owner.role, owner.shape or "", *owner.scope, *owner.stack)).lower()


def _tree(name: str, paths: Iterable[tuple[tuple[str, ...], int]], narrowest: float) -> Scope:
    total, branches = 0, defaultdict(list)
    for path, size in paths:
        total += size
        if path:
            branches[path[0]].append((path[1:], size))
    children = sorted((_tree(n, below, narrowest) for n, below in branches.items()), key=lambda s: -s.bytes)
    wide = [child for child in children if child.bytes >= narrowest]
    if len(narrow := children[len(wide) :]) > 1:
        children = [*wide, Scope(f"{len(narrow):,} smaller scopes", sum(s.bytes for s in narrow), [], merged=True)]
    return Scope(name, total, children)
