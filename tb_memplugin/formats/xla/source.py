"""What one file holds of a program. Only what a list of programs needs is parsed before the program is asked for."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from ...memory.programs.buffers import Allocation, Purpose
from .module import Module


class Shape(NamedTuple):
    text: str  # as in f32[8,128]
    dimensions: tuple[int, ...]
    data_bytes: int | None  # Types below a byte can be packed or not, so theirs are not known.

    @staticmethod
    @lru_cache(maxsize=1024)
    def of(element_type: str, dimensions: tuple[int, ...]) -> Shape:
        bits = int(match[1]) if (match := re.match(r"[a-z]+(\d+)", element_type)) else 0
        text = f"{element_type}[{','.join(map(str, dimensions))}]"
        return Shape(text, dimensions, math.prod(dimensions) * bits // 8 if bits >= 8 else None)


def allocation_from(size: int, space: int, *, parameter: int | None, is_output: bool, is_constant: bool) -> Allocation:
    """From the flags that a proto and a text both have. An argument that is also an output was donated."""
    if parameter is not None:
        return Allocation(size, "argument", space, is_output, parameter)
    purpose: Purpose = "output" if is_output else "constant" if is_constant else "temporary"
    return Allocation(size, purpose, space, False, 0)


def allocations_of(listed: Iterable[tuple[Allocation, bool]]) -> list[Allocation]:
    """Given each with whether it is thread-local. There can be thousands of those, for the scalars of reductions.

    They are summed into one constant for each memory space, which comes last and has no values.
    """
    kept, scalars = [], Counter[int]()
    for allocation, is_thread_local in listed:
        if is_thread_local:
            scalars[allocation.space] += allocation.size
        else:
            kept.append(allocation)
    return kept + [Allocation(size, "constant", space, False, 0) for space, size in scalars.items()]


@dataclass(slots=True)
class Value:
    """What an instruction defines. Several can follow one another in one buffer."""

    instruction: int  # its id
    path: tuple[int, ...]  # into the instruction's result, if that is a tuple
    allocation: int
    offset: int
    size: int
    shape: Shape | None  # None for a tuple's own table


@dataclass(frozen=True, eq=False, kw_only=True)
class ProgramSource:
    """A proto has all of it. A text dump has the name and the module in one file, and the rest in another."""

    name: str | None = None
    module: Callable[[], Any] | None = None  # parses an HloModule
    allocations: list[Allocation] | None = None
    values: Callable[[Module], list[Value]] | None = None
    footprint: int
