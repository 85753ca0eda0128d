"""Finds programs in an allocator's trace. It sees all of a program's temporaries as one request, the arena."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ...memory.allocators.bfc import GRANULE
from ...memory.sizes import MIB, Amount
from ...memory.traces.trace import BEFORE, Trace
from ...run_names import are_related
from ..programs import ListedProgram

SMALLEST_MATCHED = MIB  # A smaller request can equal an arena by chance.
_RUNS_A_PROGRAM = re.compile(r"xla|jit|inference|partitionedcall|cluster_|^\(", re.IGNORECASE)


@dataclass(frozen=True)
class Arena:
    """A program's arena in an allocator's trace."""

    program: str  # its id
    name: str
    requested_bytes: int
    count: int  # of its calls
    moment: int  # of the first


def arenas_in(trace: Trace, run: str, programs: Iterable[ListedProgram]) -> list[Arena]:
    allocations, arenas = trace.allocations, []
    for program in (each for each in programs if are_related(each.run, run)):
        for size in (as_requested(size) for size in program.arenas if size >= SMALLEST_MATCHED):
            same_size = np.flatnonzero((allocations.requested >= size.low) & (allocations.requested <= size.high))
            owner = allocations.owner[same_size]
            callers = [n for n in np.unique(owner) if may_run_program(trace.owners[n].name, program)]
            calls = same_size[np.isin(owner, callers)]
            if len(calls):
                moment = max(int(allocations.born[calls].min()), BEFORE + 1)
                arenas.append(Arena(program.id, program.name, int(allocations.requested[calls[0]]), len(calls), moment))
    return arenas


def as_requested(arena: int) -> Amount:
    return Amount(arena, arena, Amount.exactly(arena).rounded_up(GRANULE).value)


def may_run_program(op: str | None, program: ListedProgram | None = None) -> bool:
    """An ordinary op's tensor can have an arena's size too."""
    return op is None or _RUNS_A_PROGRAM.search(op) is not None or (program is not None and program.name in op)
