"""Makes buffers of a program's values: each with a place, a lifetime and an owner, and no two in each other's way."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from ...errors import FormatError
from ...memory.programs.buffers import Allocation, BufferPlan, PlacedBuffer
from ...memory.sizes import format_size
from ..frames import SourceLines
from .liveness import Liveness
from .module import Module
from .naming import Naming, Origin
from .roles import add_roles
from .source import Value

_JOINS = ("parameter", "while", "conditional", "call")  # Their values only continue others, across a loop or a branch.


@dataclass(slots=True)
class _Chain:
    """The values that one buffer holds, one after the other."""

    first: Value
    values: list[int]
    born: int
    died: int


def plan_of(module_proto: Any, allocations: list[Allocation], values: Callable[[Module], list[Value]]) -> BufferPlan:
    try:
        return _plan(module := Module(module_proto), allocations, values(module))
    except (LookupError, ValueError, RecursionError) as error:
        raise FormatError(f"Its instructions do not fit together: {type(error).__name__}: {error}") from None


def _plan(module: Module, allocations: list[Allocation], values: list[Value]) -> BufferPlan:
    live = Liveness(module, values)
    naming, length = Naming(module, live.steps), len(live.steps)
    by_allocation, unscheduled = defaultdict[int, list[int]](list), 0
    for number, value in enumerate(values):
        if number in live.born or allocations[value.allocation].purpose == "constant":
            by_allocation[value.allocation] += [number] if value.size else []
        else:
            unscheduled = max(unscheduled, value.size)

    # The compiler's scalars have no values.
    chains = [
        _Chain(Value(-1, (), number, 0, allocation.size, None), [], 0, length)
        for number, allocation in enumerate(allocations)
        if allocation.purpose == "constant" and allocation.size and number not in by_allocation
    ]
    for allocation, numbers in by_allocation.items():
        if allocations[allocation].purpose not in ("argument", "constant"):
            chains += _chains(sorted(numbers, key=live.born.__getitem__), values, live)
        elif numbers:  # It is there for the whole call, whatever takes its place.
            numbers.sort(key=lambda number: live.born.get(number, 0))
            whole = replace(values[numbers[0]], offset=0, size=allocations[allocation].size)
            chains.append(_Chain(whole, [number for number in numbers[:1] if number in live.born], 0, length))

    origins = [_origin(chain, allocations[chain.first.allocation], live, naming) for chain in chains]
    lines = SourceLines({origin.stack for origin in origins if origin})
    buffers = []
    for chain, origin in zip(chains, origins, strict=True):
        value, last_read, result_number = chain.first, 0, None
        for number in chain.values:
            last_read, result_number = max(last_read, live.last_read[number]), live.results.get(number, result_number)
        owner = naming.owner(origin, value.shape, lines)
        is_kept_for_later = owner.phase == "forward" and last_read < length
        buffer = PlacedBuffer(
            allocation=value.allocation,
            offset=value.offset,
            size=value.size,
            data_bytes=min((value.shape and value.shape.data_bytes) or value.size, value.size),
            dimensions=value.shape.dimensions if value.shape else (),
            born=chain.born,
            died=chain.died,
            last_read=last_read,
            last_read_in=naming.phase_of(naming.origin_at(last_read)) if is_kept_for_later else None,
            result_number=result_number,
            owner=owner,
        )
        buffers.append(buffer)

    def is_read_forward(number: int) -> bool:
        reads = (time for value in chains[number].values for time in live.reads[value] if time < length)
        return any(naming.phase_of(naming.reader_at(time)) == "forward" for time in reads)

    add_roles(buffers, allocations, is_read_forward)
    note = f"Some buffers, of up to {format_size(unscheduled)}, are not in the schedule. Their place is shown as free."
    return BufferPlan(
        allocations=allocations,
        buffers=buffers,
        length=length,
        framework=naming.framework,
        notes=[note] if unscheduled else [],
    )


def _chains(numbers: list[int], values: list[Value], live: Liveness) -> list[_Chain]:
    """Of one allocation's values, in order of birth. Where a new one lies, whatever was there has ended."""

    def joins(number: int) -> bool:
        return live.steps[live.made_at[number]].instruction.opcode in _JOINS

    def continues(chain: _Chain, number: int) -> bool:
        """An op can also write over its operand as it reads that for the last time. The result is a new buffer."""
        value, overlap = values[number], chain.died - live.born[number]
        if (chain.first.offset, chain.first.size) != (value.offset, value.size):
            return False
        return overlap > 1 or (overlap == 1 and joins(chain.values[-1])) or (overlap >= 0 and joins(number))

    chains, offsets, latest = list[_Chain](), list[int](), list[_Chain]()  # The last two go together, by offset.
    for number in numbers:
        value, born = values[number], live.born[number]
        died = len(live.steps) if number in live.results else max(live.last_read[number], born) + 1
        first, past = bisect_left(offsets, value.offset), bisect_left(offsets, value.offset + value.size)
        if first and offsets[first - 1] + latest[first - 1].first.size > value.offset:
            first -= 1
        if past == first + 1 and continues(before := latest[first], number):
            before.values.append(number)
            before.died = max(before.died, died)
            continue
        for earlier in latest[first:past]:
            earlier.died = min(earlier.died, born)
        chains.append(_Chain(value, [number], born, died))
        offsets[first:past], latest[first:past] = [value.offset], chains[-1:]
    return chains


def _origin(chain: _Chain, allocation: Allocation, live: Liveness, naming: Naming) -> Origin | None:
    made_at = [live.made_at[number] for number in chain.values]
    if allocation.purpose == "argument":
        return naming.argument_at(made_at[0])
    read_at = (time for number in chain.values for time in live.reads[number])
    return naming.best_origin(made_at, read_at)
