"""Gives each detail to the mention that it is about."""

from bisect import bisect, bisect_left
from collections import defaultdict
from dataclasses import replace
from typing import cast

from ...memory.failures.incident import Incident
from .mention import Mention
from .statements import Detail, Printed


def with_details(mentions: list[Mention], details: list[tuple[str, Printed]]) -> list[Mention]:
    """Both are in the log's order, and each detail comes with its process."""
    incidents: list[Incident | None] = [mention.incident for mention in mentions]
    by_process = defaultdict(list)
    for index, mention in enumerate(mentions):
        by_process[mention.process].append(index)
    lines = {process: [mentions[index].line for index in indexes] for process, indexes in by_process.items()}
    applied = set()  # A traceback can give the same hint on every line.
    for process, printed in details:
        detail = cast(Detail, printed.statement)
        if detail.about == "all":
            targets = [] if detail in applied else list(range(len(mentions)))
            applied.add(detail)
        else:
            nearest = _nearest(detail, printed.line, lines.get(process, []))
            targets = [] if nearest is None else [by_process[process][nearest]]
        for index in targets:
            incident = incidents[index]
            incidents[index] = incident and detail.add_to(incident)
    return [
        mention if incident is mention.incident else replace(mention, incident=incident)
        for mention, incident in zip(mentions, incidents, strict=True)
        if incident
    ]


def _nearest(detail: Detail, line: int, lines: list[int]) -> int | None:
    """Which of the mentions on these lines it is about. One on its own line counts as both previous and next."""
    previous, following = bisect(lines, line) - 1, bisect_left(lines, line)
    nearest = following if detail.about == "next" and following < len(lines) else previous
    if nearest < 0 or (detail.within_lines is not None and abs(lines[nearest] - line) > detail.within_lines):
        return None
    return nearest
