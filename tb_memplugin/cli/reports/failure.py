"""One failure: its headline, its verdict with the figures, and what to change."""

from bisect import bisect
from itertools import pairwise

from ...answers.incidents import IncidentInfo
from ...memory.failures.findings.finding import Finding
from ...memory.host.usage import HostUsage
from ...memory.sizes import format_size
from ..terminal import CHART_COLUMNS, FREE, PADDING, REQUEST, USED, Terminal, bar
from .owners import show_owners, show_roles

_LOOKS = {
    "Request": REQUEST,
    "Limit": ("─", "dim"),
    "In use": USED,
    "Pool": FREE,
    "Largest hole": FREE,
    "Free on the device": FREE,
}


def show_failure(terminal: Terminal, incident: IncidentInfo) -> None:
    terminal.say()
    terminal.say(incident.headline, "bold red")
    op = incident.op and f"op {incident.op}"
    program = incident.program != incident.op and incident.program and f"program {incident.program}"
    where = (incident.id, incident.process, incident.allocator, op, program)
    terminal.say(" · ".join(part for part in where if part), "dim")
    for sentence in filter(None, (incident.verdict, incident.if_preallocated, *incident.notes)):
        terminal.say(sentence)
    if figures := incident.known_figures():
        scale, texts = max(1, *figures.values()), incident.figure_texts()
        rows = (
            (name, texts[name], bar([(size, _LOOKS.get(name, PADDING))], scale, 50)) for name, size in figures.items()
        )
        terminal.say()
        terminal.table(["", ">", ""], rows)
    show_roles(terminal, "What it is for", incident.roles, incident.limit_bytes)
    show_owners(terminal, "By layer", incident.layers, "Layer")
    if incident.host:
        _host(terminal, incident.host)
    if others := incident.other_requests:
        terminal.heading("Other threads were refused in the same crash")
        terminal.table(
            [">Request", "Op"], ((format_size(other.bytes), other.op or "") for other in others), len(others)
        )
    if buffers := incident.buffers:
        terminal.heading("The program's largest buffers")
        listed_buffers = (
            (
                format_size(b.bytes),
                format_size(b.padding_bytes) if b.padding_bytes else "",
                b.shape or "",
                b.op or "",
                b.source or "",
            )
            for b in buffers
        )
        terminal.table([">Size", ">Padding", "Shape", "Op", "Source"], listed_buffers, len(buffers))
    show_findings(terminal, incident.findings)  # last, so that they are still on the screen when the job has ended


def show_findings(terminal: Terminal, findings: list[Finding]) -> None:
    for number, finding in enumerate(findings, 1):
        terminal.heading(f"{number}. {finding.title}")
        terminal.say(finding.evidence, indent=3)
        terminal.say(f"Fix: {finding.fix}", "green", indent=3)


def _host(terminal: Terminal, host: HostUsage) -> None:
    terminal.heading("RAM by process")
    totals = [sum(group.bytes[number] for group in host.groups) for number in range(len(host.seconds))]
    edges = [bisect(host.seconds, host.seconds[-1] * column / CHART_COLUMNS) for column in range(CHART_COLUMNS + 1)]
    columns = [max(totals[start:end] or totals[start - 1 : start]) for start, end in pairwise(edges)]
    terminal.chart("The job", f"Its {host.seconds[-1]:,.1f} s up to the failure", columns)
    held = [(group.bytes[-1], group.name) for group in host.groups if group.bytes[-1]]
    terminal.say()
    terminal.table(
        [">At the end", "", "Process"],
        ((format_size(n), bar([(n, USED)], host.job_bytes, 12), name) for n, name in held),
    )
