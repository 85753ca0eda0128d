"""What each allocation of a TensorFlow profile is for.

In a graph, an op's name gives its layer and its pass. An eager op has only its type, so lifetimes and shapes decide.
"""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ...memory.arrays import Ints, Mask
from ...memory.pool.snapshot import BEFORE_CAPTURE, ROLES, UNNAMED, Owner, Phase, Role
from ...memory.traces.trace import BEFORE, NEVER, Trace
from ..op_paths import is_backward, is_optimizer_op, scope_of
from .variables import LASTING, State, Variable, as_inferred, as_noted, with_successors

_EAGER_GRADIENT = re.compile(r"\w*(Grad|Backprop)\w*")
_HIDES_ITS_TENSORS = re.compile(r"__inference|_?Xla|jit|cluster_")  # a compiled program
_SCRATCH = 4  # events


def owner_with_phase(op: str, shape: str | None) -> Owner:
    if op in ("", "(null)"):  # TensorFlow 2.16 writes the second.
        return UNNAMED._replace(shape=shape)
    phase: Phase | None = None
    if is_backward(op) or _EAGER_GRADIENT.fullmatch(op):
        phase = "backward"
    elif "/" in op and not is_optimizer_op(op):
        phase = "forward"
    return Owner(op, scope_of(op) or (op,), shape, phase=phase)


def with_roles(trace: Trace, variables: list[Variable]) -> Trace:
    allocations = trace.allocations

    def where(test: Callable[[Owner], object]) -> Mask:
        return np.array([bool(test(owner)) for owner in trace.owners])[allocations.owner]

    forward, backward = where(lambda owner: owner.phase == "forward"), where(lambda owner: owner.phase == "backward")
    updates = where(lambda owner: is_optimizer_op(owner.name))
    opaque = where(lambda each: each.name in (UNNAMED.name, BEFORE_CAPTURE.name) or _HIDES_ITS_TENSORS.match(each.name))
    eager = ~(forward | backward | updates | opaque)

    has_clock = trace.start_time is not None  # Without, as in TensorFlow 2.16, a note's time fits no event.
    states, earlier = as_noted(trace, [each for each in variables if has_clock or each.made_at is None])
    shapes = _shape_numbers(trace.owners)
    trained = _among(shapes, allocations.owner, updates | backward) & ~_among(shapes, allocations.owner, forward)
    if not (variables and has_clock):
        states = as_inferred(trace, trained) | states
    may_succeed = ~backward & (allocations.died > allocations.born + LASTING)
    states, handed_over_at = with_successors(trace, states, may_succeed)

    weights = np.zeros(len(forward), np.bool_)
    weights[[index for index, state in states.items() if state.role == "weights"]] = True
    # Without a variable's own shape, as for one that was made before the capture, its size must do.
    like_weights = _among(shapes, allocations.owner, weights | updates)
    if earlier:
        like_weights |= trained & np.isin(allocations.requested, [size for _, size in earlier])
    lived = np.where(allocations.died == NEVER, NEVER, allocations.died - allocations.born)
    kept, step_has_backward = _kept_for_backward(trace, backward)
    outlasts_training = kept & (allocations.died == NEVER) & ~_in_last_step(trace, backward)
    rules: list[tuple[Mask, Role]] = [  # The first that applies decides.
        (opaque | (outlasts_training & ~like_weights), "unknown"),
        (like_weights & (backward | (eager & (lived > LASTING) & (lived != NEVER))), "gradients"),
        (backward | updates, "temporary"),
        (forward & (kept | (~step_has_backward & (lived > _SCRATCH // 2))), "activations"),
        (eager & kept & ~like_weights & (lived > _SCRATCH), "activations"),
        (forward | (lived <= LASTING), "temporary"),
    ]
    role = np.select([mask for mask, _ in rules], [ROLES.index(name) for _, name in rules], ROLES.index("unknown"))
    role[list(states)] = [ROLES.index(state.role) for state in states.values()]
    return replace(_with_layers(trace, states), earlier=tuple(earlier)).with_roles(role, handed_over_at)


def _shape_numbers(owners: tuple[Owner, ...]) -> Ints:
    """Equal for equal dimensions, whatever the type. 0 for a scalar, and where they are not known."""
    numbers = {"": 0, "]": 0}
    return np.array([numbers.setdefault((owner.shape or "").partition("[")[2], len(numbers)) for owner in owners])


def _among(shapes: Ints, owner: Ints, chosen: Mask) -> Mask:
    """The allocations that have the shape of a chosen one."""
    occurs = np.zeros(shapes.max() + 1, np.bool_)
    occurs[shapes[owner[chosen]]] = True
    occurs[0] = False
    return occurs[shapes][owner]


def _kept_for_backward(trace: Trace, backward: Mask) -> tuple[Mask, Mask]:
    """Whether each allocation lives until a backward pass is under way, and whether its own step gets that far.

    A graph runs the smallest ops of its backward pass first of all, so those do not count.
    """
    allocations = trace.allocations
    in_graph = np.array(["/" in owner.name for owner in trace.owners])[allocations.owner]
    is_mark = backward & (~in_graph | (allocations.size >= trace.in_use.max() / 1000))
    marks = np.flatnonzero(is_mark)
    following = np.cumsum(is_mark)  # Allocations are in the order of their events.
    born, step = np.append(allocations.born[marks], NEVER)[following], np.append(allocations.step[marks], 0)[following]
    return (allocations.born != BEFORE) & (born < allocations.died), step == allocations.step


def _in_last_step(trace: Trace, backward: Mask) -> Mask:
    steps = trace.allocations.step
    return np.equal(steps, steps[backward][-1] if backward.any() else 0)


def _with_layers(trace: Trace, states: dict[int, State]) -> Trace:
    """A variable is named after itself, and not after the op that happened to make its buffer."""
    owner, numbers = trace.allocations.owner.copy(), dict[tuple[int, tuple[str, ...]], int]()
    for index, state in states.items():
        if state.layer:
            owner[index] = len(trace.owners) + numbers.setdefault((int(owner[index]), state.layer), len(numbers))
    named = (Owner("/".join(layer), layer, trace.owners[old].shape) for old, layer in numbers)
    return replace(trace, owners=(*trace.owners, *named), allocations=replace(trace.allocations, owner=owner))
