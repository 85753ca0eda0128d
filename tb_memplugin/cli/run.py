"""`tb-memplugin run`"""

import contextlib
import io
import os
import shlex
import sys
from functools import partial
from typing import TYPE_CHECKING

import click

from ..errors import MempluginError

if TYPE_CHECKING:
    from ..capture.observer import JobObserver


@click.command("run", context_settings={"allow_interspersed_args": False})
@click.option("--logdir", default="logs", show_default=True, help="Where reports and dumps go.")
@click.option("--record", is_flag=True, help="Also record every allocation and compiled program, for the timeline.")
@click.option("--keep-samples", is_flag=True, help="Keep the samples of the job's RAM even if it ends well.")
@click.argument("job", nargs=-1, required=True, metavar="-- COMMAND...")
def command(logdir: str, record: bool, keep_samples: bool, job: tuple[str, ...]) -> None:
    """Run a job unchanged, keep what it reports if it runs out of memory, and say why it did.

    Only allocator reports, dumps, out-of-memory errors and samples of the job's RAM are stored.
    The rest of the output is not.
    """
    if os.name != "posix":
        raise MempluginError("run needs Linux or macOS. Set TF_BFC_MEMORY_DUMP, and save standard error, instead.")
    from ..capture.observer import JobObserver
    from ..capture.wrapper.stand_in import run_wrapped

    observer = JobObserver(logdir, record, keep_samples, _say, partial(_explain, logdir))
    try:
        run_wrapped(job, observer.environment(), observer)
    except OSError as error:
        observer.close()
        _say(f"{job[0]!r} cannot be run: {error.strerror}.")
        sys.exit(127 if isinstance(error, FileNotFoundError) else 126)


def _explain(logdir: str, observer: JobObserver) -> bool:
    """Whether there was a failure to explain."""
    from ..answers.logdir import Logdir
    from .reports.failure import show_failure
    from .terminal import Terminal

    evidence = observer.evidence
    # Only this job's files and the profiles: the logdir may also hold hours of summaries.
    places = (evidence.folder, evidence.folder.parent / "plugins/profile")
    found = Logdir(*(place for place in places if evidence.writable and place.exists()))
    if not evidence.writable:
        found.add_log(io.BytesIO(evidence.text), "standard error")
        if observer.samples:
            found.add_host_samples(observer.samples)
    if incidents := found.explain().incidents:
        terminal = Terminal(stderr=True)
        show_failure(terminal, incidents[0])
        terminal.say()
        if len(incidents) > 1:
            terminal.say(f"That was the first of {len(incidents):,} failures.")
        if evidence.writable:
            _say(f"See it all with: tensorboard --logdir {shlex.quote(logdir)}")
    return bool(incidents)


def _say(message: str) -> None:
    with contextlib.suppress(OSError):
        click.echo(f"tb-memplugin: {message}", err=True)
