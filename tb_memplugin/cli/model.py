"""`tb-memplugin model`"""

import click

from .options import json_option, open_logdir, paths_argument, print_json, top_option


@click.command("model")
@paths_argument
@click.option("--batch", default=1, type=click.IntRange(1, 1 << 40), help="The batch size for tensor bytes.")
@top_option
@json_option
def command(paths: tuple[str, ...], batch: int, top: int, as_json: bool) -> None:
    """Show signatures, functions, constants and debug watches."""
    answer = open_logdir(paths, "model").model(batch)
    if as_json:
        print_json(answer)
    else:
        from .reports.model import show

        show(answer, top)
