"""What the readers of compiled programs return."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..pool.snapshot import OWNER_BYTES, Owner, Phase
from ..runtime import Framework

MAIN_MEMORY = 0  # the number of that memory space
# What an allocation is for. A temporary one is an arena: the compiler places many buffers in it.
Purpose = Literal["argument", "output", "constant", "temporary"]


class Allocation(NamedTuple):
    """Memory that is set aside for the whole of a call."""

    size: int
    purpose: Purpose
    space: int
    is_donated: bool  # of an argument: whether an output takes its place
    parameter_number: int


@dataclass(kw_only=True, slots=True)
class PlacedBuffer:
    """A tensor in an allocation. Times count the program's instructions, with a loop's body counted once."""

    allocation: int
    offset: int
    size: int
    data_bytes: int  # without the padding of its tiles
    dimensions: tuple[int, ...]
    born: int
    died: int  # the first time at which it is gone
    last_read: int
    last_read_in: Phase | None
    result_number: int | None  # its place among the program's results, if it is one
    owner: Owner


@dataclass(frozen=True, kw_only=True)
class Totals:
    """What a call needs in one memory space. The four parts add up to the total."""

    total_bytes: int
    argument_bytes: int
    output_bytes: int  # without those that take the place of an argument
    temp_bytes: int
    constant_bytes: int
    donated_bytes: int  # the part of the arguments that outputs take the place of


def totals_of(allocations: Iterable[Allocation], space: int = MAIN_MEMORY) -> Totals:
    in_space, sizes = [each for each in allocations if each.space == space], Counter[Purpose]()
    for allocation in in_space:
        sizes[allocation.purpose] += allocation.size
    return Totals(
        total_bytes=sizes.total(),
        argument_bytes=sizes["argument"],
        output_bytes=sizes["output"],
        temp_bytes=sizes["temporary"],
        constant_bytes=sizes["constant"],
        donated_bytes=sum(each.size for each in in_space if each.is_donated),
    )


@dataclass(frozen=True, eq=False, kw_only=True)
class BufferPlan:
    """Where the compiler put each tensor, and for how long."""

    allocations: list[Allocation]
    buffers: list[PlacedBuffer]
    length: int  # in instructions
    framework: Framework | None
    notes: list[str]

    @property
    def footprint(self) -> int:
        return 2 * OWNER_BYTES * len(self.buffers)
