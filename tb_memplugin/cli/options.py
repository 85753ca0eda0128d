"""What every command shares: its paths, its JSON, and reading with a progress bar."""

import os
import stat
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext

import click
import orjson

from ..answers.logdir import Logdir
from ..errors import NotFoundError
from ..formats.format import Topic
from ..logdir.index import Progress
from ..memory.sizes import parse_size

paths_argument = click.argument("paths", nargs=-1, metavar="PATH...")
json_option = click.option("--json", "as_json", is_flag=True, help="Print everything as JSON.")
top_option = click.option(
    "--top", default=20, type=click.IntRange(min=0), show_default=True, help="Rows per table; 0 for all."
)


def size_option(context: click.Context, parameter: click.Parameter, text: str | None) -> int | None:
    try:
        return None if text is None else parse_size(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


limit_option = click.option(
    "--limit", callback=size_option, metavar="SIZE", help="The allocator's limit, if the input lacks it."
)
request_option = click.option(
    "--request", callback=size_option, metavar="SIZE", help="The failed request, if the input lacks it."
)


def open_logdir(paths: Sequence[str], topic: Topic) -> Logdir:
    """A pipe, or "-" for standard input, is read as a log."""
    if not paths:
        raise click.UsageError("Give a logdir or some files.")
    pipes = [path for path in paths if path == "-" or (os.path.exists(path) and stat.S_ISFIFO(os.stat(path).st_mode))]
    logdir = Logdir(*(path for path in paths if path not in pipes))
    for pipe in pipes:
        with click.open_file(pipe, "rb") as stream:
            logdir.add_log(stream, "standard input" if pipe == "-" else pipe)
    with progress() as on_progress:
        logdir.refresh(topic, on_progress=on_progress)
    check_reachable(logdir)
    return logdir


def or_piped_input(paths: Sequence[str]) -> Sequence[str]:
    """Without paths, standard input is meant, unless it is a terminal."""
    return paths or (() if sys.stdin.isatty() else ("-",))


def check_reachable(logdir: Logdir) -> None:
    if problems := logdir.unreachable:
        raise NotFoundError(f"{problems[0].path}: {problems[0].message}")


def progress() -> AbstractContextManager[Callable[[Progress], None] | None]:
    if not sys.stderr.isatty():
        return nullcontext()
    from .terminal import progress_bar

    return progress_bar()


def print_json(answer: object) -> None:
    click.echo(orjson.dumps(answer, option=orjson.OPT_INDENT_2))
