"""`tb-memplugin fit`"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import partial

import click

from ..answers.logdir import Logdir
from ..answers.results import FitAnswer
from ..answers.trials import Ended, tried
from ..errors import MempluginError
from ..logdir.files import reason
from .options import check_reachable, json_option, print_json, progress, size_option

_RECORDING = re.compile(r"(\d{1,9})=(.+)", re.DOTALL)
_PLACE = "{batch}"


def _batches(context: click.Context, parameter: click.Parameter, text: str) -> list[int]:
    is_list = re.fullmatch(r"\s*[1-9]\d{0,8}(\s*,\s*[1-9]\d{0,8})+\s*", text)
    batches = list(dict.fromkeys(map(int, text.split(",")))) if is_list else []
    if len(batches) < 2:
        raise click.BadParameter(f"{text!r} is not a list of two or more different batches. Write it like 4,8.")
    return batches


@click.command("fit")
@click.argument("arguments", nargs=-1, required=True, metavar="BATCH=PATH... | -- COMMAND...")
@click.option("--limit", callback=size_option, required=True, metavar="SIZE", help="The limit that the job has.")
@click.option("--tensors-only", is_flag=True, help="On a CPU: the limit leaves out the process's own memory.")
@click.option("--batches", callback=_batches, default="4,8", show_default=True, help="Those to run COMMAND with.")
@click.option("--logdir", metavar="PATH", help="Keep COMMAND's recordings here.  [default: they are removed]")
@click.option("--no-trials", is_flag=True, help="Only predict: do not run COMMAND near the limit.")
@json_option
def command(
    arguments: tuple[str, ...],
    limit: int,
    tensors_only: bool,
    batches: list[int],
    logdir: str | None,
    no_trials: bool,
    as_json: bool,
) -> None:
    """Find the largest batch that fits, from recordings at two or three small ones.

    Give the recordings, as in 4=logs/b4 8=logs/b8. Or give a short run of the job, with {batch} in its place. That
    is then also run near the limit, so the batch that is named has run.
    """
    with ExitStack() as cleanup:
        if any(_PLACE in argument for argument in arguments):
            start = partial(_run, arguments, logdir or cleanup.enter_context(tempfile.TemporaryDirectory()))
            answer = _fit({batch: _finished(start(batch, True), batch) for batch in batches}, limit, tensors_only)
            if not no_trials:
                click.echo(f"tb-memplugin: Predicted from the recordings: {answer.batches[0].sentence}", err=True)
                answer = tried(answer, limit, start)
        else:
            answer = _fit(_given(arguments), limit, tensors_only)
    if as_json:
        print_json(answer)
    else:
        from .reports.fit import show

        show(answer)


def _given(arguments: tuple[str, ...]) -> dict[int, str]:
    matches = [match for match in map(_RECORDING.fullmatch, arguments) if match]
    if len(matches) < len(arguments):
        raise click.UsageError(f"Give recordings as 4=logs/b4 8=logs/b8, or a command that has {_PLACE} in it.")
    paths = {int(match[1]): os.path.expanduser(match[2]) for match in matches}  # No shell expands a ~ after 4=.
    if len(set(paths.values())) < len(matches):
        raise click.UsageError("Each recording needs a batch and a path of its own.")
    return paths


def _fit(paths: dict[int, str], limit: int, tensors_only: bool) -> FitAnswer:
    found = Logdir(names={path: f"batch {batch}" for batch, path in paths.items()})
    with progress() as on_progress:
        found.refresh("timeline", on_progress=on_progress)
        check_reachable(found)
        try:
            return found.fit(limit, {batch: f"batch {batch}" for batch in paths}, on_progress, tensors_only)
        except MempluginError as error:
            reasons = (f" {problem.path}: {problem.message}" for problem in found.problems()[:1])
            raise MempluginError(str(error) + "".join(reasons)) from None


def _finished(ended: Ended, batch: int) -> str:
    if ended.code:
        raise MempluginError(f"The job ended with code {ended.code} at batch {batch}. It must finish: see --batches.")
    return ended.path


def _run(job: tuple[str, ...], folder: str, batch: int, record: bool) -> Ended:
    """Into a new folder. The job's output goes to standard error, so that standard output has only the answer."""
    try:
        os.makedirs(folder, exist_ok=True)
        path = tempfile.mkdtemp(prefix=f"batch{batch}-", dir=folder)
    except OSError as error:
        raise MempluginError(f"The recordings cannot be kept in {folder}. {reason(error)}") from None
    filled = [argument.replace(_PLACE, str(batch)) for argument in job]
    click.echo(f"tb-memplugin: {'Recording' if record else 'Trying'} {shlex.join(filled)}", err=True)
    kept = "--record" if record else "--keep-samples"
    wrapper = [sys.executable, "-m", __package__, "run", kept, "--logdir", path, "--"]
    return Ended(path, subprocess.call([*wrapper, *filled], stdout=2))
