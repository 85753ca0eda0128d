"""Who made a buffer, in the user's terms.

The compiler's own instructions, such as copies and a loop's stacks of residuals, have no metadata. They are named
through their fusion's body, what they copy, what reads them, or the loop that they are in.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, islice

from ...memory.pool.snapshot import UNNAMED, Owner, Phase
from ...memory.runtime import Framework
from ..frames import Frame, SourceLines, Stack
from ..op_paths import is_backward, is_optimizer_op, scope_of
from .liveness import Step
from .module import Instruction, Module
from .source import Shape

# Ops that JAX makes to run a loop. What is stored says more than they do.
_SAY_LITTLE = {"dynamic_update_slice", "dynamic_slice", "while", "closed_call", "body", "broadcast_in_dim", "squeeze"}
_NO_SOURCE = ("parameter", "constant")
_MOST_TRIED = 40
_KEY = re.compile(r"[^\[\]'\".]+")  # of an argument's tree, as in params['blocks'][0].kernel


@dataclass(eq=False, slots=True)
class Origin:
    """The metadata that names a buffer. Equal ones are made once, so they are quick to look up."""

    op: str
    stack: Stack
    is_argument: bool = False
    says_little: bool = False


class Naming:
    def __init__(self, module: Module, steps: list[Step]) -> None:
        self._module, self._steps = module, steps
        self._stack, self._origin = cache(self._frames_from), cache(self._new_origin)
        self.origin_at, self._source = cache(self._origin_at), cache(_source)
        ops = [step.instruction.proto.metadata for step in steps]
        is_jax = any(each.op_name.startswith(("jit(", "pjit(", "pmap(")) for each in ops)
        self.phase_of = cache(self._phase_of)
        self._has_tape = not is_jax and any(is_backward(each.op_name) for each in ops)
        self.framework: Framework | None = (
            "jax" if is_jax
            else "pytorch" if any(each.op_type.startswith(("aten", "xla__")) for each in ops)
            else "tensorflow" if any(each.op_type for each in ops)
            else None
        )  # fmt: skip

    def _phase_of(self, origin: Origin | None) -> Phase | None:
        if origin is None or origin.is_argument:
            return None
        if is_backward(origin.op):
            return "backward"
        # TensorFlow marks only the backward pass. Its optimizers' ops come after both.
        is_forward = "jvp(" in origin.op or (self._has_tape and not is_optimizer_op(origin.op))
        return "forward" if is_forward else None

    def best_origin(self, made_at: list[int], read_at: Iterable[int]) -> Origin | None:
        """Of a buffer whose values were made and read at these times."""
        if len(made_at) == 1 and (only := self.origin_at(made_at[0])):
            return only
        makers = [origin for origin in map(self.origin_at, made_at[::-1]) if origin]
        if best := next((each for each in makers if not each.says_little), None) or next(iter(makers), None):
            return best
        callers = (self._steps[time].caller for time in made_at)
        readers = (self.origin_at(time) for time in read_at if time < len(self._steps))
        candidates = chain(readers, map(self._own_origin, callers), map(self._copied_argument, made_at))
        return next(filter(None, candidates), None)

    def _copied_argument(self, time: int) -> Origin | None:
        instruction = self._steps[time].instruction
        names = (each.proto.metadata.op_name for each in instruction.operands if each.opcode == "parameter")
        return next((Origin(f"copy of {name}", ()) for name in names if name), None)

    def reader_at(self, time: int) -> Origin | None:
        """For a copy that has no name, whatever reads the copy first."""
        return self.origin_at(time) or self._first_reader.get(self._steps[time].instruction.id)

    @cached_property
    def _first_reader(self) -> dict[int, Origin | None]:
        readers: dict[int, Origin | None] = {}
        for time in reversed(range(len(self._steps))):
            instruction = self._steps[time].instruction
            origin = self.origin_at(time) or readers.get(instruction.id)
            readers |= dict.fromkeys((operand.id for operand in instruction.operands), origin)
        return readers

    def argument_at(self, time: int) -> Origin:
        instruction = self._steps[time].instruction.proto
        name = instruction.metadata.op_name
        is_named = name and name != "XLA_Args"
        return Origin(name if is_named else f"argument {instruction.parameter_number}", (), is_argument=True)

    def owner(self, origin: Origin | None, shape: Shape | None, lines: SourceLines) -> Owner:
        described = shape.text if shape else None
        if origin is None:
            return Owner(UNNAMED.name if shape else "(the compiler's tuples and scalars)", shape=described)
        if origin.is_argument:
            return Owner(origin.op, ("(arguments)", *_KEY.findall(origin.op)), described)
        scope = scope_of(origin.op) or (origin.op.rpartition("/")[2],)
        (line, stack), phase = self._source(origin.stack, lines), self.phase_of(origin)
        name = "/".join(scope) + (" (backward)" if phase == "backward" else "") + (f" at {line}" if line else "")
        return Owner(name, scope, described, line, stack, phase)

    def _origin_at(self, time: int) -> Origin | None:
        instruction = self._steps[time].instruction
        own = self._own_origin(instruction)
        if own and not own.says_little:
            return own
        if instruction.opcode in ("parameter", "while", "constant"):
            return own
        for origin in filter(None, map(self._own_origin, islice(self._sources(instruction), _MOST_TRIED))):
            own = own or origin
            # What it is made from may be the other pass's, and must not pull the buffer into that.
            if not origin.says_little and is_backward(origin.op) == is_backward(own.op):
                return origin
        return own

    def _sources(self, instruction: Instruction) -> Iterator[Instruction]:
        """Its fusion's body from the root on, and then its operands, the nearest first."""
        waiting = [instruction]
        for current in waiting:
            yield current
            if current.opcode == "fusion":
                waiting.append(self._module.called_by(current)[0].root)
            if current.opcode not in ("tuple", "while"):
                waiting += (operand for operand in current.operands if operand.opcode not in _NO_SOURCE)

    def _own_origin(self, instruction: Instruction | None) -> Origin | None:
        if (
            instruction is None
            or instruction.opcode == "parameter"
            or not (metadata := instruction.proto.metadata).op_name
        ):
            return None
        return self._origin(metadata.op_name, metadata.stack_frame_id, metadata.source_file, metadata.source_line)

    def _new_origin(self, op: str, frame: int, file: str, line: int) -> Origin:
        stack = self._stack(frame) if frame else (Frame(file, line, ""),) if file and line else ()
        return Origin(op, stack, says_little=op.rpartition("/")[2] in _SAY_LITTLE)

    def _frames_from(self, number: int) -> Stack:
        table, frames = self._module.frames, list[Frame]()
        while 0 < number <= len(table.stack_frames) and len(frames) < len(table.stack_frames):
            frame = table.stack_frames[number - 1]
            place = table.file_locations[frame.file_location_id - 1]
            function = table.function_names[place.function_name_id - 1].rpartition(".")[2]
            frames.append(Frame(table.file_names[place.file_name_id - 1], place.line, function))
            number = frame.parent_frame_id
        return tuple(frames[::-1])


def _source(stack: Stack, lines: SourceLines) -> tuple[str | None, tuple[str, ...]]:
    """The user's line and its callers, of which JAX repeats those of a loop."""
    line = lines.line_of(stack)
    return line, tuple(dict.fromkeys(lines.stack_of(stack))) if line else ()
