"""`tb-memplugin timeline`"""

from __future__ import annotations

import click

from .options import json_option, open_logdir, paths_argument, print_json, top_option


@click.command("timeline")
@paths_argument
@click.option("--at", "moment", type=int, metavar="EVENT", help="List the owners at this event too.")
@top_option
@json_option
def command(paths: tuple[str, ...], moment: int | None, top: int, as_json: bool) -> None:
    """Show memory over time and who held it, from profiles and PyTorch snapshots."""
    logdir = open_logdir(paths, "timeline")
    answer = logdir.timeline()
    owners = (
        {} if moment is None else {t.id: logdir.trace(t.id, moment).holdings(moment).by_name() for t in answer.traces}
    )
    if as_json:
        traces = [
            vars(t) | ({"moment": moment, "owners_at_moment": owners[t.id]} if owners else {}) for t in answer.traces
        ]
        print_json({"traces": traces, "problems": answer.problems})
    else:
        from .reports.timeline import show

        show(logdir, answer, moment, owners, top)
