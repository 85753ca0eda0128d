"""The `tb-memplugin` command."""

import atexit
import gc
import importlib
import os
from typing import Any

import click

from ..errors import MempluginError

COMMANDS = ("run", "explain", "report", "diff", "timeline", "replay", "fit", "series", "model")
_OBJECTS_PER_COLLECTION = 200_000


class _Commands(click.Group):
    """Imports only the command that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        gc.disable()  # Importing makes no garbage, and the collector would look at all of it again and again.
        # Nothing here multiplies large matrices. A BLAS thread per core would slow the start, and forbid a fork.
        given = "OPENBLAS_NUM_THREADS" in os.environ
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        if cmd_name != "run":
            importlib.import_module("numpy")
        if not given:
            del os.environ["OPENBLAS_NUM_THREADS"]  # A wrapped job must not inherit it.
        gc.freeze()
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
        gc.enable()
        atexit.register(gc.freeze)  # The last collection would only delay the exit.
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except MempluginError as error:
            from .terminal import plain

            click.echo(f"Error: {plain(error)}", err=True)
            ctx.exit(error.exit_code)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tb_memplugin")
def main() -> None:
    """Why a training job ran out of memory, who held it, and what to change."""
