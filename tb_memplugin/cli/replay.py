"""`tb-memplugin replay`"""

import sys

import click

from ..memory.predictions.recording import MODES, Mode
from .options import json_option, open_logdir, paths_argument, print_json, progress, size_option

_EXIT_CODES = {True: 0, False: 1, None: 3}  # by whether the job fits


@click.command("replay")
@paths_argument
@click.option("--limit", callback=size_option, metavar="SIZE", help="Say whether the job fits in this limit.")
@click.option("--check", is_flag=True, help="Exit with 1 if it does not fit in --limit, and with 3 if that is unknown.")
@click.option("--pool", type=click.Choice(MODES), help="The kind of pool for --check.  [default: as recorded]")
@json_option
def command(paths: tuple[str, ...], limit: int | None, check: bool, pool: Mode | None, as_json: bool) -> None:
    """Predict the smallest limit that a job fits in, from a profile that begins with its process."""
    if check and limit is None:
        raise click.UsageError("--check needs --limit.")
    logdir = open_logdir(paths, "timeline")
    with progress() as on_progress:
        answer = logdir.replay(limit, on_progress=on_progress)
    if as_json:
        print_json(answer)
    else:
        from .reports.replay import show

        show(answer)
    if check:
        sys.exit(_EXIT_CODES[answer.job_fits(pool)])
