"""`tb-memplugin series`"""

from dataclasses import replace
from typing import Any

import click

from ..summaries.listing import Query, list_series
from .options import json_option, open_logdir, paths_argument, print_json, top_option


@click.command("series")
@paths_argument
@click.option("--hint", help="Only series with this type hint.")
@click.option("--search", default="", help="Only series whose run, tag or description contains this.")
@click.option("--hidden", is_flag=True, help="Only series that stock TensorBoard hides, wholly or in part.")
@click.option("--sort", "by", type=click.Choice(["run", "tag", "type_hint", "count", "bytes"]), default="run")
@click.option("--all-files", is_flag=True, help="Also account for the rest: profiles, dumps, models, checkpoints.")
@top_option
@json_option
def command(paths: tuple[str, ...], all_files: bool, top: int, as_json: bool, **query: Any) -> None:
    """List every series by type hint, and where the disk went."""
    answer = open_logdir(paths, "series").series(all_files)
    wanted = Query(**query, descending=query["by"] in ("count", "bytes"))
    listing = list_series(answer.series, wanted, 0, len(answer.series))
    answer = replace(answer, series=listing.rows)
    if as_json:
        print_json(answer)
    else:
        from .reports.series import show

        show(answer, listing, top)
