"""Findings about a program that XLA compiled."""

from ...sizes import format_share, format_size
from ..incident import Buffer, Program
from .case import Case
from .finding import Finding

ONE_REQUEST = (
    "XLA asks for all the temporary tensors of a compiled program in one request, so this is seldom a single tensor."
)
NOTABLE_PADDING = 0.25  # of the program's need


def name_of(program: Program) -> str:
    return f"The compiled program {program.name}" if program.name else "The compiled program"


def on_chip_memory(case: Case) -> Finding | None:
    incident = case.incident
    if not (incident.program and incident.program.on_chip):
        return None
    return Finding(
        kind="on_chip_memory",
        label="kernel too large",
        title=f"One op does not fit in the TPU core's {incident.allocator}",
        evidence=f"{incident.allocator} is a small scratch memory on the chip. The main memory did not run out.",
        fix=case.advise("smaller_blocks"),
    )


def tile_padding(case: Case) -> Finding | None:
    program, need = case.incident.program, case.incident.request
    if not (program and program.tile_padding and need) or program.tile_padding.value <= NOTABLE_PADDING * need.value:
        return None
    evidence = f"{program.tile_padding} of its {need} holds no data."
    share = format_share(program.tile_padding.value / max(need.value, 1))
    worst = max(case.incident.buffers, key=lambda buffer: buffer.padding_bytes or 0, default=None)
    if worst and worst.padding_bytes:
        evidence += f" {format_size(worst.padding_bytes)} of that is in {_described(worst)}."
    return Finding(
        kind="tile_padding",
        label="tile padding",
        title=f"Tile padding takes {share} of the program's memory",
        evidence=evidence,
        fix=case.advise("fit_tiles"),
    )


def large_arguments(case: Case) -> Finding | None:
    program = case.incident.program
    room = program and (case.incident.limit or program.budget)
    if not (program and program.arguments and room) or program.arguments.value < 0.8 * room.value:
        return None
    return Finding(
        kind="large_arguments",
        label="arguments too large",
        title=f"The program's arguments alone take {program.arguments}",
        evidence=f"That is {format_share(program.arguments.value / max(room.value, 1))} of the {room} that it has. "
        "They are the weights, the optimizer's state and the batch, with any results that replace them.",
        fix=case.advise("shard"),
    )


def too_large(case: Case) -> Finding | None:
    incident, program = case.incident, case.incident.program
    if program is None:
        return None
    need, limit = program.need or incident.request, incident.limit
    if case.verdict.cause == "over_limit" and need and limit:
        title = f"{name_of(program)} needs {need.beside(limit)}, and the limit is {limit.beside(need)}"
        evidence = ONE_REQUEST
    elif program.need and program.budget:
        title = f"{name_of(program)} needs {program.need.beside(program.budget)}, more than its budget"
        budget = program.budget.beside(program.need) if program.budget.value else "what its arguments leave free"
        evidence = f"XLA recomputed what it could to get down to {budget}, and did not get there. {ONE_REQUEST}"
    else:
        return None
    fix = case.advise("use_less", "raise_limit")
    return Finding(kind="program_too_large", label="program too large", title=title, evidence=evidence, fix=fix)


def peak_buffers(case: Case) -> Finding | None:
    if not case.incident.buffers:
        return None
    largest = max(case.incident.buffers, key=lambda buffer: buffer.bytes)
    return Finding(
        kind="peak_buffers",
        label="large buffer",
        title=f"The program's largest buffer is {format_size(largest.bytes)}",
        evidence=f"It is {_described(largest)}.",
        fix="Make it smaller, compute it in slices, or shard it over devices.",
    )


def _described(buffer: Buffer) -> str:
    where = f", made at {buffer.source}" if buffer.source else f", made by {buffer.op}" if buffer.op else ""
    return (buffer.shape or "a buffer of no shape") + where
