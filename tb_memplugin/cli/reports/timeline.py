"""Each trace as a small chart, with its owners."""

from ...answers.logdir import Logdir
from ...answers.program_info import ProgramInfo
from ...answers.results import TimelineAnswer
from ...memory.pool.owners import Holding
from ...memory.sizes import format_size
from ...memory.traces.timeline import timeline
from ..terminal import CHART_COLUMNS, Terminal
from .failure import show_findings
from .owners import show_owners, show_roles

DETAILED_PROGRAMS, LISTED_PROGRAMS = 3, 8
_NOTHING = (
    "No trace or compiled program was found. To record a job, use "
    "tb-memplugin run --record --logdir logs -- python train.py"
)


def show(
    logdir: Logdir, answer: TimelineAnswer, moment: int | None, owners: dict[str, list[Holding]], top: int
) -> None:
    terminal = Terminal(top)
    if not (answer.traces or answer.programs):
        terminal.say(_NOTHING)
    for info in answer.traces:
        terminal.heading(f"{info.allocator} in {info.path}")
        limit = f" of the {format_size(info.limit_bytes)} limit" if info.limit_bytes else ""
        terminal.say(
            f"Peak: {format_size(info.peak_bytes)}{limit}, at event {info.peak_moment:,} of {info.event_count:,}. "
            f"{info.allocations:,} allocations, {info.frees:,} frees."
        )
        for failure in info.failures:
            request = format_size(failure.request_bytes)
            terminal.say(f"A request for {request} failed at event {failure.moment:,}: {failure.label}.", "red")
        if info.growth:
            terminal.say(info.growth.sentence, "yellow")
        for arena in info.arenas:
            terminal.say(
                f"Each allocation of {format_size(arena.requested_bytes)} is the arena of {arena.name}, below."
            )
        for note in info.notes:
            terminal.say(note, "dim")
        terminal.chart(
            "In use", "Highest of each stretch of events", timeline(logdir.trace(info.id), width=CHART_COLUMNS).high
        )
        show_roles(terminal, "What the peak is for", info.roles_at_peak, info.limit_bytes)
        show_owners(terminal, "Layers at the peak", info.layers_at_peak, "Layer")
        show_owners(terminal, "Owners at the peak", info.owners_at_peak)
        show_owners(terminal, f"Owners at event {moment}", owners.get(info.id, []))
        show_owners(terminal, "Outlived their step, and never freed", info.outliving_owners)
    major = [program for program in answer.programs if not program.is_minor]
    detailed = major[:DETAILED_PROGRAMS] if top else answer.programs
    for program in detailed:
        _program(terminal, logdir, program)
        show_owners(terminal, f"Owners at instruction {moment}", owners.get(program.id, []))
    if others := [program for program in answer.programs if program not in detailed]:
        terminal.heading("Smaller programs")
        rows = ((format_size(each.total_bytes), each.name, each.run) for each in others[:LISTED_PROGRAMS])
        terminal.table([">Needs", "Program", "Run"], rows, len(others))
    terminal.problems(answer.problems)


def _program(terminal: Terminal, logdir: Logdir, program: ProgramInfo) -> None:
    terminal.heading(program.headline)
    terminal.say(program.path, "dim")
    for space in program.other_spaces:
        terminal.say(f"It also has {format_size(space.total_bytes)} in memory space {space.number}.")
    for note in program.notes:
        terminal.say(note, "dim")
    highs = timeline(logdir.trace(program.id), width=CHART_COLUMNS).high
    terminal.chart("Alive", "In the program's order", highs)
    show_findings(terminal, program.findings)
    show_roles(terminal, "What its peak is for", program.roles_at_peak, None)
    show_owners(terminal, "Source lines at the peak", program.lines_at_peak, "Line")
    show_owners(terminal, "Layers at the peak", program.layers_at_peak, "Layer")
    show_owners(terminal, "Passes at the peak", program.phases_at_peak if len(program.phases_at_peak) > 1 else [])
    show_owners(terminal, "Owners at the peak", program.owners_at_peak)
