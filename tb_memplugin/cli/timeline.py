"""`tb-memplugin timeline`"""

from collections.abc import Sequence

import click

from ..answers.traces import TraceInfo
from .options import json_option, open_logdir, paths_argument, print_json, top_option


@click.command("timeline")
@paths_argument
@click.option("--at", "moment", type=int, metavar="EVENT", help="List the owners at this event too.")
@top_option
@json_option
def command(paths: tuple[str, ...], moment: int | None, top: int, as_json: bool) -> None:
    """Show memory over time and who held it, from profiles, compiled programs and PyTorch snapshots."""
    logdir = open_logdir(paths, "timeline")
    answer = logdir.timeline()
    # An event's number means nothing across programs, so without a trace it is taken for the largest one's.
    asked: Sequence[TraceInfo] = answer.traces or answer.programs[:1]
    owners = {} if moment is None else {t.id: logdir.trace(t.id, moment).holdings(moment).by_name() for t in asked}

    def with_moment(listed: Sequence[TraceInfo]) -> list[dict[str, object]]:
        return [
            vars(t) | ({"moment": moment, "owners_at_moment": owners[t.id]} if t.id in owners else {}) for t in listed
        ]

    if as_json:
        print_json(
            {
                "traces": with_moment(answer.traces),
                "programs": with_moment(answer.programs),
                "problems": answer.problems,
            }
        )
    else:
        from .reports.timeline import show

        show(logdir, answer, moment, owners, top)
