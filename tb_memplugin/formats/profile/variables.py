"""The allocations that hold TensorFlow's variables: from what `record` noted, or else from how they were made."""

import re
from collections import defaultdict
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np
import orjson

from ...errors import FormatError
from ...memory.arrays import Ints, Mask
from ...memory.pool.snapshot import BEFORE_CAPTURE, Owner, Role
from ...memory.traces.trace import BEFORE, Trace

LASTING = 16  # events. An op's operands and scratch space are gone sooner.
_DRAWS = r"\w*(Random|TruncatedNormal)\w*"
_INITIALISER_STEPS = 5  # allocations, from drawing the numbers to having scaled and shifted them
_DEVICE = re.compile(r"GPU[_:](\d+)(_bfc)?$")


class Variable(NamedTuple):
    name: str
    role: Role
    bytes: int
    device: str
    made_at: float | None  # None if before the capture


class State(NamedTuple):
    role: Role
    layer: tuple[str, ...] = ()  # with the variable's own name last, if it is known


def noted_variables(note: bytes) -> list[Variable]:
    try:
        return [
            Variable(
                str(name),
                "optimizer" if role == "optimizer" else "weights",
                int(size),
                str(device),
                time and float(time),
            )
            for name, role, size, device, time in (orjson.loads(note)["variables"] if note else ())
        ]
    except (ValueError, LookupError, TypeError) as error:
        raise FormatError(f"The profile's note of its variables is damaged: {error}") from None


def as_noted(trace: Trace, variables: list[Variable]) -> tuple[dict[int, State], list[tuple[Owner, int]]]:
    """By allocation, and then those that have none, because they were made before the capture and never freed."""
    allocations, states, earlier = trace.allocations, dict[int, State](), []
    variables = [each for each in variables if _gpu_number(each.device) == _gpu_number(trace.allocator)]
    same_size = cache(lambda size: np.flatnonzero(allocations.requested == size))
    for variable in variables:
        moment = BEFORE
        if variable.made_at and trace.time is not None and trace.start_time is not None:
            moment = int(np.searchsorted(trace.time, (variable.made_at - trace.start_time) * 1e9)) - 1
        found = same_size(variable.bytes)
        found = found[(allocations.born[found] <= moment) & (moment < allocations.died[found])]
        state = State(variable.role, tuple(variable.name.removesuffix(":0").split("/")))
        if (latest := next((each for each in found[::-1].tolist() if each not in states), None)) is not None:
            states[latest] = state
        elif moment == BEFORE and variable.bytes:
            earlier.append((BEFORE_CAPTURE._replace(scope=state.layer, role=state.role), variable.bytes))
    return states, earlier


def as_inferred(trace: Trace, trained: Mask) -> dict[int, State]:
    """`trained` marks the allocations whose size a gradient or an optimizer's op has too.

    Weights are drawn at random, restored, or trained. An optimizer then makes zeros of the same sizes.
    """
    allocations = trace.allocations
    ops = [owner.name for owner in trace.owners]

    def made_by(pattern: str) -> Mask:
        return np.array([re.fullmatch(pattern, op) is not None for op in ops])[allocations.owner]

    lasting = (allocations.born != BEFORE) & (allocations.died > allocations.born + LASTING)
    zeros, restored = made_by("Fill|ZerosLike"), made_by("RestoreV2")
    random = made_by(f"{_DRAWS}|AddV2|Add|Mul|Cast") & _just_after(made_by(_DRAWS), trace)
    by_keras = _just_after(made_by(f"Stateless{_DRAWS}"), trace)  # tf.random makes data too, and Keras does not use it.
    weights = restored | (random & (trained | by_keras))
    states, sizes, latest = dict[int, State](), set[int](), State("weights")
    for index in np.flatnonzero(lasting & (weights | zeros)).tolist():
        size, is_matrix = int(allocations.requested[index]), "," in (trace.owners[allocations.owner[index]].shape or "")
        if weights[index]:
            states[index] = latest = State("weights")
            sizes.add(size)
        elif is_matrix and size in sizes:
            states[index] = latest = State("optimizer")
        elif sizes and (trained[index] or not is_matrix):  # A bias goes with the matrix before it.
            states[index] = latest
    return states


def _just_after(draws: Mask, trace: Trace) -> Mask:
    """These allocations, and those of their sizes that follow at once."""
    sizes, drawn, follows = trace.allocations.requested, np.flatnonzero(draws), np.zeros_like(draws)
    for distance in range(_INITIALISER_STEPS):
        later = np.minimum(drawn + distance, len(follows) - 1)
        follows[later[sizes[later] == sizes[drawn]]] = True
    return follows


def with_successors(trace: Trace, states: dict[int, State], may_succeed: Mask) -> tuple[dict[int, State], Ints | None]:
    """An assignment frees a variable's buffer and keeps another of its size: the one that then lives longest.

    Also gives the moment at which each allocation takes over, if any does.
    """
    allocations, last = trace.allocations, len(trace.in_use)
    ending = defaultdict[int, list[tuple[int, State]]](list)
    for index, state in states.items():
        if allocations.died[index] < last:
            heappush(ending[int(allocations.requested[index])], (int(allocations.died[index]), state))
    states, takes_over = dict(states), np.full(len(allocations.size), BEFORE)
    for size, deaths in ending.items():
        found = np.flatnonzero(may_succeed & (allocations.requested == size))
        lives = zip(allocations.born[found].tolist(), allocations.died[found].tolist(), found.tolist(), strict=True)
        unborn = sorted(lives, reverse=True)
        alive: list[tuple[int, int]] = []
        while deaths:
            moment, state = heappop(deaths)
            while unborn and unborn[-1][0] <= moment + 1:
                _, died, index = unborn.pop()
                if index not in states:
                    heappush(alive, (-died, index))
            if alive and -alive[0][0] > moment + LASTING:
                minus_died, index = heappop(alive)
                states[index], takes_over[index] = state, moment
                if -minus_died < last:
                    heappush(deaths, (-minus_died, state))
    return states, takes_over if (takes_over != BEFORE).any() else None


def _gpu_number(name: str) -> str | None:
    """Of a device, or of its allocator."""
    return match[1] if (match := _DEVICE.search(name)) else None
