"""`tb-memplugin report`"""

import os
from pathlib import Path

import click

from ..errors import MempluginError
from ..formats.registry import HEAD_BYTES, REPORTS
from ..logdir.files import reason
from ..memory.sizes import format_size
from ..web.report.page import make_report
from ..web.report.subject import Wanted
from .options import limit_option, open_logdir, or_piped_input, paths_argument, request_option
from .terminal import plain


@click.command("report")
@paths_argument
@click.option(
    "--output", "-o", default="report.html", show_default=True, metavar="FILE", help='"-" is standard output.'
)
@click.option("--failure", metavar="WHICH", help="A failure's id, or its number from 1.")
@click.option("--peak", is_flag=True, help="The highest peak, even if there is a failure.")
@click.option("--at", metavar="WHICH", help="A snapshot's id, a trace's id, ID@EVENT, ID@peak, or a program's name.")
@limit_option
@request_option
def command(
    paths: tuple[str, ...],
    output: str,
    failure: str | None,
    peak: bool,
    at: str | None,
    limit: int | None,
    request: int | None,
) -> None:
    """Write a failure or a peak as one HTML file, which needs no server.

    It is about the first failure or, with none, the highest peak. With "-" or no PATH, a log is read from standard
    input. An earlier report is replaced, and no other file.
    """
    wanted = Wanted(failure=failure, at=at, peak=peak, limit=limit, request=request)
    if output != "-":
        _check_output(output)  # Also before the reading, since that can take long.
    logdir = open_logdir(or_piped_input(paths), "memory")
    made = make_report(logdir, wanted)
    if output == "-":
        click.echo(made.html, nl=False)
        return
    _check_output(output)
    _write(output, made.html)
    report = made.report
    written = f"Wrote {output} ({format_size(len(made.html))}), about {report.failure or report.snapshot}"
    for line in (written, report.title, *made.would_fit, *report.left_out):
        click.echo(plain(line))


def _check_output(output: str) -> None:
    path = Path(output)
    try:
        if path.is_dir() or output.endswith(os.sep):
            raise MempluginError(f"{output} is a folder. Name a file, such as {path / 'report.html'}.")
        if not path.parent.is_dir():
            raise MempluginError(f"{output} cannot be written. There is no folder {path.parent}.")
        if path.exists() and not _is_replaceable(path):
            raise MempluginError(f"{output} exists and is not a report, so it is left alone. Choose another name.")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise MempluginError(f"{output} cannot be written. Permission denied.")
    except OSError as error:
        raise MempluginError(f"{output} cannot be written. {reason(error)}") from None


def _is_replaceable(path: Path) -> bool:
    """An empty file may be a log that a job has just opened, unless its name says otherwise."""
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        head = stream.read(HEAD_BYTES)
    return REPORTS.by_head(path.name, head) or (not head and path.suffix == ".html")


def _write(output: str, data: bytes) -> None:
    """Under another name first, so that a full disk does not cost the earlier report."""
    path = Path(os.path.realpath(output))
    unfinished = path.with_name(f".report.{os.getpid()}.tmp")
    try:
        unfinished.write_bytes(data)
        unfinished.replace(path)
    except OSError as error:
        if os.path.exists(unfinished):
            unfinished.unlink()
        raise MempluginError(f"{output} cannot be written. {reason(error)}") from None
