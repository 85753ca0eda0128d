"""Owners from the call stacks of a snapshot."""

import re
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from ...memory.arrays import Ints
from ...memory.pool.snapshot import BEFORE_CAPTURE, UNNAMED, Owner
from ..columns import BATCH, Interner
from ..frames import Frame, SourceLines, Stack
from .activities import BACKWARD, OTHER, PHASES, activity_in, overall

NO_STACK, FROM_BEFORE, BACKWARD_THREAD = range(3)  # the first owners
_NODE = re.compile(r"(\w+Backward\d*|AccumulateGrad)(::apply|_apply)")
_CALLS_ONLY = ("container.py", "hooks.py", "data_parallel.py", "distributed.py")  # Their `forward` is not a layer's.


class _Call(NamedTuple):
    """A frame, or a whole stack."""

    frames: Stack = ()  # those of Python
    node: str = ""  # the autograd node
    activity: int = OTHER


class Stacks:
    """Frame dicts are shared between stacks, so both are recognised by identity before anything is read."""

    def __init__(self, most_frames: int) -> None:
        self._frames_left = most_frames
        self._calls = Interner({_Call(): NO_STACK, None: FROM_BEFORE, _Call(activity=BACKWARD): BACKWARD_THREAD})
        self._stacks: dict[bytes, int] = {}
        self._frames: dict[int, _Call] = {}

    def owners_of(self, stacks: list[Any]) -> Ints:
        """A stack's key is the bytes of its frames' addresses, which an object array gives without a Python loop."""
        found = np.zeros(len(stacks), np.int64)
        for first in range(0, len(stacks), BATCH):
            batch = stacks[first : first + BATCH]
            counts = np.cumsum(list(map(len, batch)))
            self._frames_left -= counts[-1]
            if self._frames_left < 0:
                raise ValueError("it repeats its stacks")
            frames = np.fromiter(chain.from_iterable(batch), object, counts[-1])
            ends = (counts * frames.itemsize).tolist()
            keys = list(map(frames.tobytes().__getitem__, map(slice, [0, *ends], ends, strict=False)))
            for key, stack in dict(zip(keys, batch, strict=True)).items():
                if key not in self._stacks:
                    self._stacks[key] = self._calls[self._call(stack)]
            found[first : first + BATCH] = list(map(self._stacks.__getitem__, keys))
        return found

    def activities(self) -> Ints:
        """Of each owner so far."""
        return np.array([call.activity if call else OTHER for call in self._calls], np.int64)

    def owners(self) -> tuple[Owner, ...]:
        lines = SourceLines([call.frames for call in self._calls if call])
        return tuple(_owner(call, lines) if call else BEFORE_CAPTURE for call in self._calls)

    def _call(self, frames: list[dict[str, Any]]) -> _Call:
        parts = [self._frames.get(id(frame)) or self._describe(frame) for frame in reversed(frames)]
        python, nodes, activities = zip(*parts, strict=True) if parts else ((), (), ())
        return _Call(tuple(chain(*python)), next(filter(None, reversed(nodes)), ""), overall(activities))

    def _describe(self, frame: dict[str, Any]) -> _Call:
        file, name = str(frame.get("filename", "")), str(frame.get("name", ""))[:500]
        if file.endswith(".py") or file.startswith("<"):
            described = _Call((Frame(file, int(frame.get("line") or 0), name),), "", activity_in(file, name))
        elif node := _NODE.search(name):
            described = _Call((), node[1], BACKWARD)
        else:
            described = _Call(activity=BACKWARD if "autograd::Engine::" in name else OTHER)
        self._frames[id(frame)] = described
        return described


def _owner(call: _Call, lines: SourceLines) -> Owner:
    """Named after the user's line. The backward pass has none, so its autograd node stands in."""
    phase, line = PHASES.get(call.activity), lines.line_of(call.frames)
    if not (call.frames or phase):
        return UNNAMED
    innermost = lines.label(call.frames[-1]) if call.frames else "(backward pass)"
    # A frame does not say which module it ran in, so a layer is known by its line in `forward`.
    layers = [lines.label(f) for f in call.frames if f.function == "forward" and not f.file.endswith(_CALLS_ONLY)]
    op = call.node or innermost
    return Owner(line or op, (*layers, op), None, line, lines.stack_of(call.frames), phase)
