"""The instructions of an HloModule, and how they refer to each other."""

from typing import Any

from ...errors import FormatError

# Newer releases put the computation's id above these bits of an instruction's, but not in every reference to it.
_WITHIN_COMPUTATION = (1 << 32) - 1
RUNS_OTHERS = ("while", "call", "conditional", "async-start", "call-start")


class Instruction:
    """The fields that are read again and again, which a proto would convert each time."""

    __slots__ = ("id", "opcode", "operands", "proto")

    def __init__(self, proto: Any) -> None:
        self.proto = proto
        self.id: int = proto.id
        self.opcode: str = proto.opcode
        self.operands: list[Instruction] = []

    @property
    def name(self) -> str:
        return str(self.proto.name)


class Computation:
    def __init__(self, proto: Any, schedule: list[int] | None) -> None:
        self.id: int = proto.id
        self.instructions = list(map(Instruction, proto.instructions))
        by_id = {each.id & _WITHIN_COMPUTATION: each for each in self.instructions}
        for each in self.instructions:
            each.operands = [by_id[number & _WITHIN_COMPUTATION] for number in each.proto.operand_ids[:]]
        self.root = by_id[proto.root_id & _WITHIN_COMPUTATION]
        self.schedule = None if schedule is None else [by_id[number & _WITHIN_COMPUTATION] for number in schedule]


class Module:
    """Most instructions are inside fusions, and have no buffer. A computation is looked at only when it is needed."""

    def __init__(self, proto: Any) -> None:
        self.frames = proto.frames
        self._sequences = proto.schedule.sequences
        self._protos = {each.id: each for each in proto.computations}
        self._computations: dict[int, Computation] = {}
        if proto.entry_computation_id not in self._sequences:
            raise FormatError(
                "It has no schedule, so it does not say when each tensor is alive. Dump it with "
                "--xla_dump_hlo_as_proto."
            )
        self.entry = self._computation(proto.entry_computation_id)

    def called_by(self, instruction: Instruction) -> list[Computation]:
        return list(map(self._computation, instruction.proto.called_computation_ids))

    def scheduled_instructions(self) -> dict[int, Instruction]:
        """By id: those of the entry, and of the loops and calls that it runs."""
        found, waiting = dict[int, Instruction](), [self.entry]
        for computation in waiting:
            for instruction in computation.instructions:
                if instruction.id not in found and instruction.opcode in RUNS_OTHERS:
                    waiting += self.called_by(instruction)
                found[instruction.id] = instruction
        return found

    def _computation(self, number: int) -> Computation:
        if number not in self._computations:
            schedule = self._sequences[number].instruction_ids[:] if number in self._sequences else None
            self._computations[number] = Computation(self._protos[number], schedule)
        return self._computations[number]
