"""A compiled program as the `timeline` command lists it: a trace, with its totals and findings."""

from dataclasses import dataclass

from ..memory.failures.findings.contents import findings_inside
from ..memory.failures.findings.finding import Finding
from ..memory.pool.owners import Holding
from ..memory.programs.buffers import MAIN_MEMORY, Totals, totals_of
from ..memory.runtime import Runtime
from ..memory.sizes import format_size, listed
from .programs import ListedProgram
from .traces import TraceInfo


@dataclass(frozen=True)
class MemorySpace:
    number: int
    trace: str
    total_bytes: int


@dataclass(frozen=True, kw_only=True)
class ProgramFacts(Totals):
    """The totals are of one memory space. The findings are about the main one."""

    name: str
    space: int
    headline: str
    is_minor: bool  # whether it is tiny beside the largest program of its run
    largest_buffer_bytes: int
    lines_at_peak: list[Holding]
    phases_at_peak: list[Holding]
    findings: list[Finding]
    other_spaces: list[MemorySpace]
    refused_in: list[str]  # the ids of the failures in which its arena was refused


@dataclass(frozen=True, kw_only=True)
class ProgramInfo(ProgramFacts, TraceInfo):
    pass


def program_info(program: ListedProgram, space: int, is_minor: bool, refused_in: list[str]) -> ProgramInfo:
    stored, totals = program.traces[space], totals_of(program.allocations, space)
    trace = stored.load()
    at_peak = trace.holdings(trace.peak)
    return ProgramInfo(
        **vars(TraceInfo.of(stored, [], [])),
        **vars(totals),
        name=program.name,
        space=space,
        headline=_headline(program.name, totals, space),
        is_minor=is_minor,
        largest_buffer_bytes=int(trace.allocations.size.max(initial=0)),
        lines_at_peak=at_peak.by("line"),
        phases_at_peak=at_peak.by("phase"),
        findings=findings_inside(program.contents(), Runtime()) if space == MAIN_MEMORY else [],
        other_spaces=[
            MemorySpace(number, other.id, totals_of(program.allocations, number).total_bytes)
            for number, other in program.traces.items()
            if number != space
        ],
        refused_in=refused_in,
    )


def _headline(name: str, totals: Totals, space: int) -> str:
    parts = {
        "arguments": totals.argument_bytes,
        "outputs": totals.output_bytes,
        "temporaries": totals.temp_bytes,
        "constants": totals.constant_bytes,
    }
    where = "" if space == MAIN_MEMORY else f" in memory space {space}"
    split = listed([f"{format_size(size)} of {part}" for part, size in parts.items() if size])
    return f"{name} needs {format_size(totals.total_bytes)}{where}" + (f": {split}" if split else "")
