"""What each buffer of a program is for."""

import re
from collections import Counter
from collections.abc import Callable

from ...memory.pool.snapshot import Role
from ...memory.programs.buffers import Allocation, PlacedBuffer

_WORD = r"(?<![a-z])({})(?![a-z])"
_NAMED: dict[Role, re.Pattern[str]] = {
    "optimizer": re.compile(_WORD.format("opt|optim|optimizer|momentum|adam"), re.IGNORECASE),
    "weights": re.compile(_WORD.format("params?|parameters|weights?|kernel|variables|model"), re.IGNORECASE),
    "activations": re.compile(r"^(x|y|xs|ys|batch|data|inputs?|tokens|labels?|images?|targets?|mask)\b", re.IGNORECASE),
}


def add_roles(
    buffers: list[PlacedBuffer], allocations: list[Allocation], is_read_forward: Callable[[int], bool]
) -> None:
    """`is_read_forward` tells of an argument, by its number among the buffers, whether the forward pass reads it."""
    purposes = [allocations[buffer.allocation].purpose for buffer in buffers]
    trains = any(buffer.owner.phase == "backward" for buffer in buffers)
    returned = Counter(buffer.owner.shape for buffer in buffers if buffer.result_number is not None)
    roles: dict[int, Role] = {}
    for number, buffer in enumerate(buffers):
        if purposes[number] == "argument":
            is_updated = trains and (allocations[buffer.allocation].is_donated or returned[buffer.owner.shape] > 0)
            roles[number] = _of_argument(buffer.owner.name, is_updated, is_read_forward(number))
    # Where only gradients are returned, the compiler may have left out the forward pass that reads the weights.
    if "weights" not in roles.values():
        roles |= {
            n: "weights" for n, role in roles.items() if role == "optimizer" and not _named(buffers[n].owner.name)
        }
    # A gradient can be kept transposed.
    weights = {tuple(sorted(buffers[number].dimensions)) for number, role in roles.items() if role == "weights"}
    for number, buffer in enumerate(buffers):
        role = roles.get(number, "unknown" if purposes[number] == "constant" else "temporary")
        phase = buffer.owner.phase
        if role == "temporary" and phase == "backward" and tuple(sorted(buffer.dimensions)) in weights:
            role = "gradients"
        elif role == "temporary" and (phase, buffer.last_read_in) == ("forward", "backward"):
            role = "activations"
        buffer.owner = buffer.owner.with_role(role)


def _of_argument(name: str, is_updated: bool, is_read_forward: bool) -> Role:
    """By its name if that tells. Otherwise a step updates the weights, which it reads, and the optimizer's state."""
    return _named(name) or ("unknown" if not is_updated else "weights" if is_read_forward else "optimizer")


def _named(name: str) -> Role | None:
    return next((role for role, pattern in _NAMED.items() if pattern.search(name)), None)
