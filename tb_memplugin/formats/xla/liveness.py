"""When each value is made and last read.

The schedule is flattened as XLA flattens it: what a loop or a call runs comes once, just before the instruction itself.
Many instructions only pass on their operands' values, so each result is followed as a tree like its tuple.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from .module import RUNS_OTHERS, Computation, Instruction, Module
from .source import Value

_PASSES_ON = ("bitcast", "opt-barrier", "add-dependency", "domain")


@dataclass(slots=True)
class _Result:
    values: tuple[int, ...] = ()  # by their number
    elements: dict[int, _Result] = field(default_factory=dict)

    def all_values(self) -> Sequence[int]:
        if not self.elements:
            return self.values
        return [*self.values, *(value for element in self.elements.values() for value in element.all_values())]

    def with_values(self, defined: list[tuple[tuple[int, ...], int]]) -> _Result:
        """A copy in which these values stand at their paths."""
        if len(defined) == 1 and not defined[0][0]:
            return _Result((defined[0][1],), self.elements)
        own, below = self.values, defaultdict(list)
        for path, value in defined:
            if path:
                below[path[0]].append((path[1:], value))
            else:
                own = (value,)
        changed = {index: self.elements.get(index, _NOTHING).with_values(inner) for index, inner in below.items()}
        return _Result(own, self.elements | changed)


_NOTHING = _Result()


@dataclass(slots=True)
class Step:
    """An instruction in the flattened schedule."""

    instruction: Instruction
    caller: Instruction | None  # the loop or call that it is in


class Liveness:
    def __init__(self, module: Module, values: list[Value]) -> None:
        self.steps: list[Step] = []
        self.made_at: dict[int, int] = {}  # the time of each value's instruction
        self.born: dict[int, int] = {}  # the same, except that a parameter is there from its computation's start
        self.reads: list[list[int]] = [[] for _ in values]  # the times, in order
        self._module, self._entered = module, set[int]()
        self._defined: defaultdict[int, list[tuple[tuple[int, ...], int]]] = defaultdict(list)
        for number, value in enumerate(values):
            self._defined[value.instruction].append((value.path, number))
        returned = self._run(module.entry, [], None).all_values()
        self.results = {value: place for place, value in enumerate(returned)}
        self.last_read = [times[-1] if times else 0 for times in self.reads]

    def _run(self, computation: Computation, arguments: list[_Result], caller: Instruction | None) -> _Result:
        self._entered.add(computation.id)
        start, results = len(self.steps), dict[Instruction, _Result]()
        for instruction in computation.schedule or ():
            opcode = instruction.opcode
            operands = list(map(results.__getitem__, instruction.operands))
            if opcode == "parameter":
                number = instruction.proto.parameter_number
                result = arguments[number] if number < len(arguments) else _NOTHING
            elif opcode in RUNS_OTHERS:
                result = self._call(instruction, operands)
            else:
                result = self._apply(instruction, operands)
            now = len(self.steps)
            self.steps.append(Step(instruction, caller))
            if defined := self._defined.get(instruction.id):
                result = result.with_values(defined)
                for _, value in defined:
                    self.made_at[value], self.born[value] = now, start if opcode == "parameter" else now
            results[instruction] = result
        return results[computation.root]

    def _apply(self, instruction: Instruction, operands: list[_Result]) -> _Result:
        """What its result holds of its operands' values."""
        opcode = instruction.opcode
        if opcode == "tuple":
            return _Result((), dict(enumerate(operands)))
        if opcode == "get-tuple-element":
            self._read(_Result(operands[0].values))
            return operands[0].elements.get(instruction.proto.tuple_index, _NOTHING)
        if opcode in _PASSES_ON:
            return operands[0]
        self._read(*operands)
        if opcode.endswith(("-start", "-update")) or opcode in ("send", "recv"):
            # It goes on reading until it is done. No tuple has an element -1.
            return _Result((), {-1: _Result((), dict(enumerate(operands))), **_elements_of(opcode, operands)})
        if opcode.endswith("-done") and operands:
            return _outcome(opcode, operands[0])
        return _NOTHING

    def _call(self, instruction: Instruction, operands: list[_Result]) -> _Result:
        opcode = instruction.opcode
        callees = self._module.called_by(instruction)
        if any(callee.id in self._entered or callee.schedule is None for callee in callees):
            return self._apply(instruction, operands)
        if opcode == "while":
            body, condition = callees
            self._read(self._run(condition, operands, instruction))
            self._read(*operands)  # The body takes over the first state, and may reuse its place.
            returned = [self._run(body, operands, instruction)]
        elif opcode == "conditional":
            self._read(operands[0])
            returned = [
                self._run(each, [given], instruction) for each, given in zip(callees, operands[1:], strict=True)
            ]
        else:
            returned = [self._run(callee, operands, instruction) for callee in callees]
        self._read(*returned)
        if opcode.endswith("-start"):
            return _Result((), {0: _Result((), dict(enumerate(operands))), 1: returned[0]})
        return returned[0]

    def _read(self, *operands: _Result) -> None:
        now = len(self.steps)
        for operand in operands:
            for value in operand.all_values() if operand.elements else operand.values:
                self.reads[value].append(now)


def _elements_of(opcode: str, operands: list[_Result]) -> dict[int, _Result]:
    return operands[0].elements if opcode.endswith("-update") else {}


def _outcome(opcode: str, started: _Result) -> _Result:
    """The part of an asynchronous instruction's state that is its result."""
    if opcode == "all-reduce-done":  # Its state is just that, or else it works in place.
        own = _Result(started.values, {index: each for index, each in started.elements.items() if index >= 0})
        return own if own.all_values() else started
    if opcode == "recv-done":
        return _Result((), {0: started.elements.get(0, _NOTHING)})
    return started.elements.get(0 if opcode == "copy-done" else 1, _NOTHING)
