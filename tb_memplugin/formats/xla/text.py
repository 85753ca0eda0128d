"""A program as the two text files that `--xla_dump_to` writes by default: its module, and its buffer assignment."""

import re
from collections import defaultdict
from functools import partial
from typing import Any

from ...errors import FormatError
from ...memory.programs.buffers import Allocation
from ..columns import Interner
from ..schemas import message_class
from .module import Module
from .source import ProgramSource, Shape, Value, allocation_from, allocations_of

_USE_PROTO = "Dump it again, with --xla_dump_hlo_as_proto among the XLA_FLAGS."
_CUT = "It is cut short, or still being written."

_HEADING = re.compile(r"\s*HloModule ([^\s,]+)")
_COMPUTATION = re.compile(r"^(ENTRY )?%?([^\s(]+) (?:\(.*\) -> .* )?\{$\n((?:  .*\n)*)\}", re.MULTILINE)
# A name, a shape that is one word or a tuple, the opcode, and the operands
_INSTRUCTION = re.compile(
    r"  (ROOT )?%?(\S+) = (?:\S+|\(.*?\)) ([a-z][\w-]*)\((.*?)\)(?:$|(, [a-z_-]+=.*))", re.MULTILINE
)
_NAME = re.compile(r"%([^\s,)}]+)")
_CALLED = re.compile(
    r"(?:condition|body|calls|to_apply|(?:true|false)_computation)=%?([^\s,]+)|(?:branch|called)_computations=\{(.*?)\}"
)
_METADATA = re.compile(r' metadata=\{((?:[^"}]+|"(?:[^"\\]|\\.)*")*)')
_FIELD = re.compile(r'(op_type|op_name|source_file)="((?:[^"\\]|\\.)*)"|(source_line|stack_frame_id)=(\d+)')
_TUPLE_INDEX = re.compile(r", index=(\d+)")

_ALLOCATION = re.compile(r"^allocation \d+: (?:0x\w+, )?size (\d+)(.*)\n((?: value: .*\n)*)", re.MULTILINE)
_VALUE = re.compile(
    r" value: <\d+ ([^\s{]+)(?:\{([\d,]*)\})?[^>]*> \(size=(\d+),offset=(\d+)\): (?:(\w+)\[([^\]]*)\]|\()"
)
_HAS_BUFFER = ("fusion", "dot", "convolution", "copy", "while")
_TOTAL = re.compile(r"^Total bytes used: (\d+)", re.MULTILINE)


def read_module(data: bytes) -> ProgramSource:
    if not (heading := _HEADING.match(_text(data[:4096]))):
        raise FormatError(f'An HLO module in text begins with "HloModule", and this does not. {_USE_PROTO}')
    if b"\nENTRY " not in data or not data.rstrip().rpartition(b"\n")[2].startswith(b"}"):
        raise FormatError(f"The program {heading[1]} does not end. {_CUT}")
    return ProgramSource(name=heading[1], module=partial(_module, data), footprint=len(data))


def read_assignment(data: bytes) -> ProgramSource:
    text = _text(data)
    allocations = allocations_of(
        (_allocation(int(size), flags), "thread-local" in flags) for size, flags, _ in _ALLOCATION.findall(text)
    )
    total = _TOTAL.search(text)  # Newer releases put it in another file.
    if allocations and not (total or text.endswith("\n")):
        raise FormatError(f"The buffer assignment ends within a line. {_CUT}")
    if not allocations or (total and sum(each.size for each in allocations) != int(total[1])):
        raise FormatError(f"The buffer assignment is not in a known layout. {_USE_PROTO}")
    return ProgramSource(allocations=allocations, values=partial(_values, data), footprint=len(data))


def _text(data: bytes) -> str:
    return data.decode("utf-8-sig", "replace").replace("\r\n", "\n")


def _allocation(size: int, flags: str) -> Allocation:
    flags = re.sub(r"\|.*?\|", "", flags)  # without the shapes
    parameter, color = re.search(r", parameter (\d+)", flags), re.search(r", color (\d+)", flags)
    return allocation_from(
        size,
        int(color[1]) if color else 0,
        parameter=int(parameter[1]) if parameter else None,
        is_output="maybe-live-out" in flags,
        is_constant=", constant" in flags,
    )


def _values(data: bytes, module: Module) -> list[Value]:
    ids = {each.name: each.id for each in module.scheduled_instructions().values()}
    values = []
    listed = (lines for _, flags, lines in _ALLOCATION.findall(_text(data)) if "thread-local" not in flags)
    for number, lines in enumerate(listed):
        if len(rows := _VALUE.findall(lines)) != lines.count("\n"):
            raise FormatError(f"The values of its allocation {number} are not in a known layout. {_USE_PROTO}")
        for name, path, size, offset, element_type, dimensions in rows:
            shape = Shape.of(element_type, _numbers(dimensions)) if element_type and name in ids else None
            values.append(Value(ids.get(name, -1), _numbers(path), number, int(offset), int(size), shape))
    placed = {value.instruction for value in values}
    if missing := [
        each.name for each in module.entry.instructions if each.opcode in _HAS_BUFFER and each.id not in placed
    ]:
        raise FormatError(f"Its buffer assignment lacks {missing[0]}. {_CUT}")
    return values


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)))


def _module(data: bytes) -> Any:
    """The HloModule that a proto would give, but for the shapes. A scheduled module is printed in its order."""
    text, module, ids = _text(data), message_class("hlo", "HloModule")(), Interner()
    is_scheduled = "is_scheduled=true" in text[: text.find("\n")]
    for is_entry, name, body in _COMPUTATION.findall(text):
        computation = module.computations.add(id=ids["computation", name])
        if is_entry:
            module.entry_computation_id = computation.id
        if len(rows := _INSTRUCTION.findall(body)) != body.count("\n"):
            raise FormatError(f"The instructions of {name} are not in a known layout. {_USE_PROTO}")
        rows = _with_elements_spelled_out(rows) if "#" in body else rows
        for is_root, *parts in rows:
            instruction = _add_instruction(computation, ids, *parts)
            if is_root:
                computation.root_id = instruction.id
        if is_scheduled:
            module.schedule.sequences[computation.id].instruction_ids[:] = [ids[row[1]] for row in rows]
    _add_frames(module.frames, text[: text.find("\n%")])
    return module


def _with_elements_spelled_out(rows: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Newer releases leave out each get-tuple-element, and write the operand as %tuple#index.

    It is put back where XLA schedules it, just after its tuple.
    """
    indexes: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for _, _, opcode, operands, _ in rows:
        for name in _operand_names(operands) if opcode != "constant" else ():
            while "#" in name:
                name, _, index = name.rpartition("#")
                indexes[name][index] = None
    spelled_out, waiting = [], rows[::-1]
    while waiting:
        spelled_out.append(row := waiting.pop())
        whole = row[1]
        waiting += (("", f"{whole}#{i}", "get-tuple-element", f"%{whole}", f", index={i}") for i in indexes[whole])
    return spelled_out


def _add_instruction(computation: Any, ids: Interner, name: str, opcode: str, operands: str, rest: str) -> Any:
    instruction = computation.instructions.add(id=ids[name], name=name, opcode=opcode)
    if opcode == "parameter":
        instruction.parameter_number = int(operands)
    elif opcode != "constant":
        instruction.operand_ids.extend(map(ids.__getitem__, _operand_names(operands)))
    attributes = rest.partition(" metadata=")[0]
    if opcode == "get-tuple-element" and (index := _TUPLE_INDEX.search(attributes)):
        instruction.tuple_index = int(index[1])
    called = [name for one, several in _CALLED.findall(attributes) for name in _operand_names(one or several)]
    # The proto lists a loop's body before its condition.
    for callee in called[::-1] if opcode == "while" else called:
        instruction.called_computation_ids.append(ids["computation", callee])
    if metadata := _METADATA.search(rest):
        for text_field, text, number_field, number in _FIELD.findall(metadata[1]):
            setattr(instruction.metadata, text_field or number_field, _unescaped(text) if text_field else int(number))
    return instruction


def _operand_names(operands: str) -> list[str]:
    """Releases differ in whether they print a % before each name, and a shape before that."""
    return _NAME.findall(operands) or [word for word in re.sub(r"/\*.*?\*/", "", operands).split(", ") if word]


def _unescaped(text: str) -> str:
    """As in C, with each byte of a character beyond ASCII in octal."""
    if "\\" not in text:
        return text
    return text.encode().decode("unicode_escape").encode("latin-1", "replace").decode(errors="replace")


def _add_frames(frames: Any, head: str) -> None:
    def table(title: str, row: str) -> list[Any]:
        return re.findall(row, head.partition(f"\n{title}\n")[2].partition("\n\n")[0])

    frames.file_names.extend(map(_unescaped, table("FileNames", r'\d+ "(.*)"')))
    frames.function_names.extend(map(_unescaped, table("FunctionNames", r'\d+ "(.*)"')))
    for file, function, line in table("FileLocations", r"file_name_id=(\d+) function_name_id=(\d+) line=(\d+)"):
        frames.file_locations.add(file_name_id=int(file), function_name_id=int(function), line=int(line))
    rows = table("StackFrames", r"file_location_id=(\d+) parent_frame_id=(\d+)")
    for location, parent in rows:
        # The first frame has no parent, which is 0 in a proto. Some releases print every parent one higher.
        frames.stack_frames.add(file_location_id=int(location), parent_frame_id=int(parent) - int(rows[0][1]))
