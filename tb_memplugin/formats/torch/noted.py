"""The tensors that a recording noted: the parameters, buffers, gradients and optimizer state, with their names."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...memory.pool.snapshot import BEFORE_CAPTURE, ROLES, UNNAMED, Owner, Role


class Tensor(NamedTuple):
    address: int
    size: int
    role: Role
    path: tuple[str, ...]  # its modules, and then its own name

    def named(self, maker: Owner) -> Owner:
        """It keeps the line that made it, but belongs to its layer."""
        name = ".".join(self.path) if maker.name in (UNNAMED.name, BEFORE_CAPTURE.name) else maker.name
        return maker._replace(name=name, scope=self.path, role=self.role)


def tensors_on(device: str, rows: Iterable[Any]) -> dict[int, Tensor]:
    """By address."""
    return {
        int(address): Tensor(int(address), int(size), role, tuple(str(name).split(".")))
        for place, address, size, role, name in rows
        if place == device and role in ROLES
    }
