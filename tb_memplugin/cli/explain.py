"""`tb-memplugin explain`"""

import click

from ..errors import NotFoundError
from .options import (
    json_option,
    limit_option,
    open_logdir,
    or_piped_input,
    paths_argument,
    print_json,
    request_option,
    top_option,
)


@click.command("explain")
@paths_argument
@limit_option
@request_option
@click.option("--failure", metavar="ID", help="The one failure that --limit and --request are for.  [default: all]")
@click.option("--markdown", is_flag=True, help="Print each explanation as Markdown, for a bug report.")
@top_option
@json_option
def command(
    paths: tuple[str, ...],
    limit: int | None,
    request: int | None,
    failure: str | None,
    markdown: bool,
    top: int,
    as_json: bool,
) -> None:
    """Say why it ran out of memory, and show the pool.

    PATH is a logdir, a log, a dump or a PyTorch snapshot. With "-" or no PATH, a log is read from standard input.
    """
    logdir = open_logdir(or_piped_input(paths), "memory")
    answer = logdir.explain(limit, request, failure)
    if failure and failure not in (incident.id for incident in answer.incidents):
        raise NotFoundError(f"There is no failure {failure!r}. Its id is under its headline, as in train.log#1.")
    if as_json:
        print_json(answer)
    elif markdown and answer.incidents:
        click.echo("\n".join(incident.markdown for incident in answer.incidents), nl=False)
    else:
        from .reports.memory import show

        show(answer, len(logdir.traces()), top)
