"""What fills a program's main memory, as the figures that its findings rest on."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..arrays import Ints, sum_by
from ..pool.owners import Holding, Holdings
from ..pool.roles import RoleSplit, role_numbers, split_by_role
from ..pool.snapshot import Owner
from ..runtime import Framework
from .buffers import MAIN_MEMORY, BufferPlan, PlacedBuffer, Purpose, Totals, totals_of

_OWNERS_NAMED = 3


@dataclass(frozen=True, kw_only=True)
class BufferGroup:
    """Some of a program's buffers."""

    bytes: int
    count: int
    shape: str | None  # of the largest
    dimensions: tuple[int, ...]
    owners: list[Holding]  # the largest few, by line where there is one

    @classmethod
    def of(cls, buffers: list[PlacedBuffer], padding_only: bool = False) -> BufferGroup:
        entries: list[tuple[Owner, int, int | None]]
        entries = [(each.owner, each.size - padding_only * each.data_bytes, 1) for each in buffers]
        holdings = Holdings(entries)
        largest = max(buffers, key=lambda each: each.size - padding_only * each.data_bytes, default=None)
        return cls(
            bytes=holdings.total_bytes,
            count=len(buffers),
            shape=largest.owner.shape if largest else None,
            dimensions=largest.dimensions if largest else (),
            owners=holdings.by("line" if largest and largest.owner.line else "name")[:_OWNERS_NAMED],
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class ProgramContents:
    name: str
    framework: Framework | None
    totals: Totals
    roles: RoleSplit  # at its peak
    temporaries: BufferGroup  # at their peak
    commonest_size: BufferGroup  # of those, all of the one size that takes the most
    activations: BufferGroup  # the temporaries that the forward pass keeps for the backward pass, at their peak
    donatable: BufferGroup  # the arguments that an output could take the place of
    donation_gain: int  # what that would save, once the arena has taken in what those outputs held meanwhile
    constants: BufferGroup
    tile_padding: BufferGroup  # at the program's peak


def contents_of(plan: BufferPlan, name: str) -> ProgramContents:
    by_purpose: defaultdict[Purpose, list[PlacedBuffer]] = defaultdict(list)
    for buffer in plan.buffers:
        if (allocation := plan.allocations[buffer.allocation]).space == MAIN_MEMORY:
            by_purpose[allocation.purpose].append(buffer)
    arena = by_purpose["temporary"]
    at_peak = _alive_at_peak(arena, plan.length)
    sizes = Counter[int]()
    for buffer in at_peak:
        sizes[buffer.size] += buffer.size
    commonest = max(sizes, key=sizes.__getitem__, default=0)
    kept = [each for each in arena if (each.owner.phase, each.last_read_in) == ("forward", "backward")]
    pairs = _donation_pairs(plan, by_purpose["argument"], by_purpose["output"])
    everything = _alive_at_peak([each for buffers in by_purpose.values() for each in buffers], plan.length)
    return ProgramContents(
        name=name,
        framework=plan.framework,
        totals=totals_of(plan.allocations),
        roles=split_by_role(
            role_numbers(tuple(each.owner for each in everything)),
            np.array([each.size for each in everything], np.int64),
            np.array([each.data_bytes for each in everything], np.int64),
        ),
        temporaries=BufferGroup.of(at_peak),
        commonest_size=BufferGroup.of([each for each in at_peak if each.size == commonest]),
        activations=BufferGroup.of(_alive_at_peak(kept, plan.length)),
        donatable=BufferGroup.of([argument for argument, _ in pairs]),
        donation_gain=_donation_gain(pairs, arena, by_purpose["output"], plan.length),
        constants=BufferGroup.of(by_purpose["constant"]),
        tile_padding=BufferGroup.of([each for each in everything if each.size > each.data_bytes], padding_only=True),
    )


def _in_use(spans: Iterable[tuple[int, int, int]], length: int) -> Ints:
    """Given the birth, death and size of each buffer, their bytes at each time."""
    born, died, size = np.array(list(spans), np.int64).reshape(-1, 3).T
    return np.cumsum(sum_by(born, size, length + 1) - sum_by(np.minimum(died, length), size, length + 1))


def _alive_at_peak(buffers: list[PlacedBuffer], length: int) -> list[PlacedBuffer]:
    peak = _in_use(((each.born, each.died, each.size) for each in buffers), length).argmax()
    return [each for each in buffers if each.born <= peak < each.died]


def _donation_pairs(
    plan: BufferPlan, arguments: list[PlacedBuffer], in_outputs: list[PlacedBuffer]
) -> list[tuple[PlacedBuffer, PlacedBuffer]]:
    """As JAX pairs them: in order, among those of one type and shape."""
    unused = defaultdict(list)
    for argument in sorted(arguments, key=lambda each: -plan.allocations[each.allocation].parameter_number):
        if not plan.allocations[argument.allocation].is_donated:
            unused[argument.owner.shape].append(argument)
    results = sorted(
        (each for each in in_outputs if each.result_number is not None), key=lambda r: r.result_number or 0
    )
    return [(unused[result.owner.shape].pop(), result) for result in results if unused[result.owner.shape]]


def _donation_gain(
    pairs: list[tuple[PlacedBuffer, PlacedBuffer]],
    arena: list[PlacedBuffer],
    in_outputs: list[PlacedBuffer],
    length: int,
) -> int:
    """An output's place serves for temporaries until its result is made. Under donation the argument is still there."""
    argument_of = {result.allocation: argument for argument, result in pairs}
    spans = [(each.born, each.died, each.size) for each in arena]
    moved = [
        (each.born, each.died if each.result_number is None else argument.last_read, each.size)
        for each in in_outputs
        if (argument := argument_of.get(each.allocation))
        and (each.result_number is None or each.born < argument.last_read)
    ]
    growth = int(_in_use(spans + moved, length).max() - _in_use(spans, length).max())
    return max(sum(result.size for _, result in pairs) - growth, 0)
