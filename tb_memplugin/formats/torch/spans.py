"""The ops, modules and Python functions of a profiler's trace, and the owners that they make."""

import re
from collections.abc import Iterator
from functools import cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...memory.arrays import Ints
from ...memory.pool.snapshot import UNNAMED, Owner
from ..columns import Interner
from ..frames import Frame, SourceLines, Stack, with_package_folder
from .activities import BACKWARD, NEW_STATE, OPTIMIZING, OTHER, PHASES, activity_in, overall
from .chrome import Event

Times = NDArray[np.float64]  # in microseconds
_FUNCTION = re.compile(r"(.*)\((\d{1,9})\): (.*)")
_MODULE, _NODE = "nn.Module: ", "autograd::engine::evaluate_function: "
_NO_ARGUMENTS: Event = {}
_NO_NODE = -1
_STEP_MARKS = ("ProfilerStep#", "Optimizer.step#")
# The device's copy of an annotation has the same name, and ends later.
_ON_DEVICE = "gpu_user_annotation"


class Place(NamedTuple):
    """All that was running at an event."""

    frames: Stack = ()
    modules: tuple[str, ...] = ()
    op: str = ""  # the outermost, which is the one that the code called
    activity: int = OTHER

    def entering(self, name: str) -> Place:
        frames, modules, op, activity = self
        if call := _FUNCTION.fullmatch(name):
            frame = Frame(with_package_folder(call[1]), int(call[2]), call[3])
            return Place((*frames, frame), modules, op, overall((activity, activity_in(frame.file, frame.function))))
        activity = overall((activity, activity_in("", name)))
        if name.startswith(_MODULE):
            # A recording gives a module's whole path. The profiler alone gives its class and a number.
            path = tuple(name.removeprefix(_MODULE).split("."))
            return Place(frames, path if len(path) > 1 else (*modules, *path), "", activity)
        if "::" in name and not op:
            is_state = activity == OPTIMIZING and name == "aten::zeros_like"
            return Place(frames, modules, name.removeprefix(_NODE), NEW_STATE if is_state else activity)
        return Place(frames, modules, op, activity)


class Spans:
    def __init__(self) -> None:
        self.threads, self._names = Interner(), Interner()
        self._batches: list[tuple[Ints, Ints, Ints, Times, Times]] = []

    def add(self, events: list[Event]) -> None:
        """Built-in functions are left out: they say no more than their ops, and each has an address in its name."""
        spans = [e for e in events if "dur" in e and e["name"][:6] != "<built" and e.get("cat") != _ON_DEVICE]
        thread, name, start, length = (list(map(itemgetter(key), spans)) for key in ("tid", "name", "ts", "dur"))
        times = np.array(start, np.float64), np.array(length, np.float64)
        node = np.array([e.get("args", _NO_ARGUMENTS).get("Sequence number", _NO_NODE) for e in spans], np.int64)
        self._batches.append((self.threads.numbers(thread), self._names.numbers(name), node, *times))

    def close(self) -> None:
        self._thread, self._name, self._node, self._start, length = map(
            np.concatenate, zip(*self._batches, strict=True)
        )
        self._end = self._start + length
        self._batches.clear()

    def step_ends(self) -> Times:
        for mark in _STEP_MARKS:
            is_mark = np.array([name.startswith(mark) for name in self._names], np.bool_)
            ends: Times = np.sort(self._end[is_mark[self._name]])
            if len(ends):
                break
        return ends

    def places(self, thread: Ints, time: Times) -> tuple[Ints, list[Place]]:
        """Of some events in the order of time: an index for each, and what the indexes stand for."""
        names, places, found = list(self._names), _Places(), np.zeros_like(thread)
        is_backward = [name.startswith(_NODE) for name in names]
        # The backward pass runs in no module, but each of its nodes has the number of the op that it undoes.
        forward: dict[int, tuple[int, int]] = {}
        for number in dict.fromkeys(thread.tolist()):
            own = np.flatnonzero(thread == number)
            place = np.zeros_like(own)
            for name, node, first, past in self._around(number, time[own]):
                outer = place.item(first)
                if is_backward[name] and node in forward:
                    outer = places.in_layer_of(outer, forward[node][1])
                elif node != _NO_NODE:  # Each thread counts for itself, so a number that two have used says nothing.
                    forward[node] = (number, outer) if forward.get(node, (number,))[0] == number else (-1, 0)
                place[first:past] = places.entering(outer, names[name])
            found[own] = place
        return found, places.listed

    def _around(self, thread: int, time: Times) -> Iterator[tuple[int, int, int, int]]:
        """The spans that hold some of the times, each before those inside it: its name, node, and range of times."""
        own = np.flatnonzero(self._thread == thread)
        own = own[np.lexsort((-self._end[own], self._start[own]))]
        first, past = np.searchsorted(time, self._start[own]), np.searchsorted(time, self._end[own])
        columns = (column[first < past].tolist() for column in (self._name[own], self._node[own], first, past))
        return zip(*columns, strict=True)


class _Places:
    """Numbers them. Each step of a job goes the same ways, so each way is worked out once."""

    def __init__(self) -> None:
        self.listed, self._numbers = [Place()], Interner({Place(): 0})
        self.entering, self.in_layer_of = cache(self._entering), cache(self._in_layer_of)

    def _entering(self, outer: int, name: str) -> int:
        return self._number(self.listed[outer].entering(name))

    def _in_layer_of(self, place: int, other: int) -> int:
        return self._number(self.listed[place]._replace(modules=self.listed[other].modules))

    def _number(self, place: Place) -> int:
        if (number := self._numbers[place]) == len(self.listed):
            self.listed.append(place)
        return number


def owners_of(places: list[Place]) -> list[Owner]:
    lines = SourceLines({place.frames for place in places})

    def owner(place: Place) -> Owner:
        line, op = lines.line_of(place.frames), place.op or UNNAMED.name
        # The whole backward pass has one line, and an op alone is the same in every layer.
        where = "/".join(place.modules) or (None if place.activity == BACKWARD else line)
        name = f"{op} in {where}" if where and place.op else where or op
        return Owner(name, (*place.modules, op), None, line, lines.stack_of(place.frames), PHASES.get(place.activity))

    return list(map(owner, places))
