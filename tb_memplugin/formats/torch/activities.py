"""What a job was doing when it allocated, as the frames and spans around the allocation show it."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ...memory.pool.snapshot import Phase

# NEW_STATE is the part of an optimizer's work that sets up its state, and CLEARING is `zero_grad`.
OTHER, BUILDING, LOADING_DATA, FORWARD, BACKWARD, OPTIMIZING, NEW_STATE, CLEARING = range(8)
PHASES: dict[int, Phase] = {FORWARD: "forward", BACKWARD: "backward"}

# Each is searched for in `<file>:<function>`, or in `:<name>` for an op or a span.
_SIGNS = {
    CLEARING: r":zero_grad$|^:Optimizer\.zero_grad#",
    BACKWARD: r"^:autograd::engine|^:\w+Backward\d*$|AccumulateGrad|:backward$|torch/autograd/\w+\.py:grad$"
    r"|torch/utils/checkpoint\.py:(unpack_hook|recompute_fn)$",
    NEW_STATE: r"torch/optim/\w+\.py:(_init_group|__init__|load_state_dict)$",
    OPTIMIZING: r"^:Optimizer\.step#|torch/optim/(optimizer\.py:(wrapper|_use_grad)|\w+\.py:step)$",
    BUILDING: r"torch/nn/(modules/\w+|parameter)\.py:(__init__|_apply|__deepcopy__|materialize)$"
    r"|:(reset_parameters|from_pretrained|_?(init|load)_weights?)$",
    LOADING_DATA: r"torch/utils/data/|^:enumerate\(DataLoader\)",
    FORWARD: r"^:nn\.Module: |:(_call_impl|forward|closure|training_step)$|torch/nn/functional\.py:",
}
_PATTERNS = {activity: re.compile(sign) for activity, sign in _SIGNS.items()}


@lru_cache(maxsize=1 << 14)
def activity_in(file: str, function: str) -> int:
    place = f"{file}:{function}".replace("\\", "/")
    return next((activity for activity, pattern in _PATTERNS.items() if pattern.search(place)), OTHER)


def overall(activities: Iterable[int]) -> int:
    """Of a stack's, the outermost first. The innermost counts, since an optimizer may call the model."""
    found = OTHER
    for activity in filter(None, activities):
        # A checkpoint runs the model inside the backward pass, and a transform or an initialiser may run a module.
        if activity != FORWARD or found not in (BACKWARD, LOADING_DATA, BUILDING):
            found = activity
    return found
