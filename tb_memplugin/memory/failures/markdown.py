"""An explanation as Markdown, for a bug report."""

import re

from ..sizes import format_size
from .explanation import Explanation


def as_markdown(explanation: Explanation, run: str = ".", path: str = "", process: str = "") -> str:
    names = {
        "Run": None if run == "." else run,
        "File": path,
        "Process": process,
        "Allocator": explanation.allocator,
        "Op": explanation.op,
        "Program": explanation.program,
    }
    rows = {name: value for name, value in names.items() if value}
    rows |= explanation.figure_texts()
    if explanation.roles:
        rows |= {f"In use: {role}": format_size(size) for role, size in vars(explanation.roles).items() if size}
    table = ["| Figure | Value |", "|---|---|", *(f"| {name} | {_escaped(value)} |" for name, value in rows.items())]
    findings = (
        f"{rank}. **{_escaped(finding.title)}.** {_escaped(finding.evidence)}\n   Fix: {finding.fix}"
        for rank, finding in enumerate(explanation.findings, 1)
    )
    blocks = [
        f"## Out of memory: {_escaped(explanation.headline)}",
        _escaped(f"{explanation.verdict} {explanation.if_preallocated or ''}"),
        "\n".join(table) if rows else "",
        "\n".join(findings),
        *map(_escaped, explanation.notes),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


_MARKUP = re.compile(r"[\\`*_\[\]<>|&@#~$]")


def _escaped(text: str) -> str:
    """Op names come from the user's files, and must not become links, HTML, mentions or table cells."""
    return _MARKUP.sub(lambda mark: "\\" + mark[0], " ".join(text.split()))
