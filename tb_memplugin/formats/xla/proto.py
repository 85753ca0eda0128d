"""A program as a serialized HloProto."""

from functools import cache, partial
from typing import Any

from google.protobuf.message import DecodeError

from ...errors import FormatError
from ...memory.programs.buffers import Allocation
from ..schemas import message_class
from .module import Module
from .source import ProgramSource, Shape, Value, allocation_from, allocations_of

NO_ASSIGNMENT = (
    "has no buffer assignment, so it does not say where its tensors are. XLA adds one at the end of compiling: use "
    "the dump's *after_optimizations* files."
)
_FREE = 1
_TYPE_NAMES = (
    "invalid pred s8 s16 s32 s64 u8 u16 u32 u64 f16 f32 f64 tuple opaque c64 bf16 token c128 f8e5m2 f8e4m3fn s4 u4 "
    "f8e4m3b11fnuz f8e5m2fnuz f8e4m3fnuz s2 u2 f8e4m3 f8e3m4 s1 u1 f4e2m1fn f8e8m0fnu buffer f6e3m2fn f6e2m3fn"
)
_ELEMENT_TYPES = dict(enumerate(_TYPE_NAMES.split()))


def read_proto(data: bytes) -> ProgramSource:
    outline = _parsed("HloOutline", data)
    if not outline.module.name:
        raise FormatError("Not an HloProto: it holds no module.")
    if not outline.assignment.allocations:
        raise FormatError(f"The program {outline.module.name} {NO_ASSIGNMENT}")
    assignment = outline.assignment.SerializeToString()  # A parsed one could not be sent to another process.
    return ProgramSource(
        name=outline.module.name,
        module=partial(_module, data, assignment),
        allocations=allocations_of(
            (_allocation(each), each.is_thread_local) for each in outline.assignment.allocations
        ),
        values=partial(_values, assignment),
        footprint=3 * len(data),
    )


def _parsed(message: str, data: bytes) -> Any:
    try:
        return message_class("hlo", message).FromString(data)
    except DecodeError:
        raise FormatError("Not a whole HloProto. It may be cut short, or still being written.") from None


def _module(data: bytes, assignment: bytes) -> Any:
    module = _parsed("Hlo", data).module
    if not module.schedule.sequences:
        heaps = (_parsed("HloHeapTrace", heap) for heap in _parsed("HloAssignment", assignment).heap_traces)
        _add_schedule(
            module, [event.instruction_name for heap in heaps for event in heap.events if event.kind != _FREE]
        )
    return module


def _add_schedule(module: Any, filled_in_order: list[str]) -> None:
    """Older releases keep none on a CPU. What fills the arena has a known order. The rest comes when needed."""
    rank = {name: number for number, name in reversed(list(enumerate(filled_in_order)))}
    for computation in module.computations:
        by_id, order = {each.id: each for each in computation.instructions}, dict[int, None]()
        waiting = sorted(by_id, key=lambda number: rank.get(by_id[number].name, len(filled_in_order)))[::-1]
        for _ in range(2 * len(by_id) + sum(len(each.operand_ids) for each in by_id.values())):  # A cycle is damage.
            if waiting and (needed := [number for number in by_id[waiting[-1]].operand_ids if number not in order]):
                waiting += needed
            elif waiting:
                order.setdefault(waiting.pop())
        module.schedule.sequences[computation.id].instruction_ids[:] = order


def _allocation(proto: Any) -> Allocation:
    parameter = proto.parameter_number if proto.is_parameter else None
    return allocation_from(
        proto.size, proto.color, parameter=parameter, is_output=proto.maybe_live_out, is_constant=proto.is_constant
    )


def _values(serialized: bytes, module: Module) -> list[Value]:
    assignment = _parsed("HloAssignment", serialized)
    places = {buffer.id: buffer.defined_at for buffer in assignment.buffers}
    instructions = module.scheduled_instructions()
    by_name = cache(lambda: {each.name: each.id for each in instructions.values()})
    parse = cache(partial(_parsed, "HloShape"))
    whole_shape = cache(lambda data: _shape(parse(data), ()))
    shapes = cache(lambda number: parse(instructions[number].proto.shape))  # A tuple's can be long.
    values = []
    for number, allocation in enumerate(each for each in assignment.allocations if not each.is_thread_local):
        for piece in allocation.slices:
            place = places[piece.buffer_id]
            made_by = by_name().get(name, -1) if (name := place.instruction_name) else place.instruction_id
            path, shape = tuple(place.shape_index[:]), None
            if instruction := instructions.get(made_by):
                shape = _shape(shapes(made_by), path) if path else whole_shape(instruction.proto.shape)
            values.append(Value(made_by, path, number, piece.offset, piece.size, shape))
    return values


def _shape(shape: Any, path: tuple[int, ...]) -> Shape | None:
    for index in path:
        shape = shape.tuple_shapes[index]
    element_type = _ELEMENT_TYPES.get(shape.element_type, "?")
    return None if element_type == "tuple" else Shape.of(element_type, tuple(shape.dimensions[:]))
