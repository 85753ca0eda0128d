"""What the memory is for: the bytes of each role, with padding apart."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..arrays import Ints, Mask, sum_by
from .snapshot import BIN_FLOORS, ROLES, Owner, Role, Snapshot


@dataclass(frozen=True)
class RoleSplit:
    """They add up to what is in use."""

    weights: int
    optimizer: int
    gradients: int
    activations: int
    temporary: int
    unknown: int
    padding: int

    @property
    def total(self) -> int:
        return sum(vars(self).values())

    @property
    def of_the_model(self) -> int:
        """What stays the same at any batch size."""
        return self.weights + self.optimizer + self.gradients

    @property
    def is_known(self) -> bool:
        return self.unknown + self.padding < self.total


def role_numbers(owners: tuple[Owner, ...]) -> Ints:
    """The index in `ROLES` of each one's role."""
    return np.fromiter((ROLES.index(owner.role) for owner in owners), np.int64, len(owners))


def split_by_role(role: Ints, size: Ints, requested: Ints, unlisted: Iterable[tuple[Owner, int]] = ()) -> RoleSplit:
    """Of some allocations, and of the `unlisted` bytes that are in use without one."""
    asked = np.minimum(requested, size)
    parts = dict(zip(ROLES, sum_by(role, asked, len(ROLES)).tolist(), strict=True))
    for owner, held in unlisted:
        parts[owner.role] += held
    return RoleSplit(**{str(name): held for name, held in parts.items()}, padding=int((size - asked).sum()))


def roles_in(snapshot: Snapshot) -> RoleSplit | None:
    """None where the snapshot knows no role."""
    if snapshot.owner is None:
        return None
    used, size = snapshot.used, snapshot.size[snapshot.used]
    role = role_numbers(snapshot.owners)[snapshot.owner[used]]
    split = split_by_role(role, size, size - snapshot.padding[used], snapshot.unlisted)
    return split if split.is_known else None


def roles_by_bin(snapshot: Snapshot) -> dict[str, list[int]]:
    """Each role's bytes in each size class, without padding."""
    asked = snapshot.size - snapshot.padding
    return {
        role: sum_by(snapshot.bin, asked * has, len(BIN_FLOORS)).tolist()
        for role, has in chunks_by_role(snapshot).items()
    }


def chunks_by_role(snapshot: Snapshot) -> dict[Role, Mask]:
    """Only the roles that some live chunk has."""
    if snapshot.owner is None:
        return {}
    number = snapshot.by_owner(role_numbers(snapshot.owners), otherwise=-1)
    masks = {role: number == index for index, role in enumerate(ROLES)}
    return {role: mask for role, mask in masks.items() if mask.any()}
