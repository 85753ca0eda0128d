"""`tb-memplugin diff`"""

import re
import sys
from dataclasses import dataclass

import click

from ..answers.logdir import Logdir
from ..answers.tracks import SnapshotInfo
from ..errors import MempluginError, NotFoundError
from ..memory.pool.compare import compare
from ..memory.pool.figures import Figures, measure
from ..memory.pool.snapshot import Snapshot
from ..memory.sizes import format_share, format_size
from .options import json_option, open_logdir, paths_argument, print_json, top_option

_PICK = "a snapshot's number or id in `explain`, step=N, a trace's id, ID@EVENT, or a program's name"


@dataclass(frozen=True)
class MomentInfo(Figures):
    """A side that is a moment of a trace or of a program."""

    id: str
    run: str
    allocator: str


def _share(context: click.Context, parameter: click.Parameter, text: str | None) -> float | None:
    """A bare 5 could be 5% or five times."""
    if text is not None and not re.fullmatch(r"\d+(\.\d+)?\s*%", text.strip()):
        raise click.BadParameter(f"{text!r} is not a share. Write it like 5%.")
    return None if text is None else float(text.strip().removesuffix("%")) / 100


@click.command("diff")
@paths_argument
@click.option("--before", metavar="WHICH", help=f"The earlier side: {_PICK}.")
@click.option("--after", metavar="WHICH", help="The later side, written the same way.")
@click.option(
    "--max-growth", callback=_share, metavar="SHARE", help="Exit with 1 if the peak has grown by more, such as 5%."
)
@top_option
@json_option
def command(
    paths: tuple[str, ...], before: str | None, after: str | None, max_growth: float | None, top: int, as_json: bool
) -> None:
    """Compare two snapshots, peaks or programs, by owner and by size.

    With two PATHs, the last snapshot of each, or else its trace's peak, or else its largest program.
    With one, its first snapshot and its last.
    """
    if len(paths) not in (1, 2):
        raise click.UsageError("Give one path or two.")
    logdirs = [open_logdir([path], "memory") for path in paths]
    # The last snapshot of a finished job holds little, and a check is about the most that it held.
    prefers_peaks = max_growth is not None and len(paths) == 2
    old = _side(logdirs[0], paths[0], before, 0 if len(paths) == 1 else -1, prefers_peaks)
    new = _side(logdirs[-1], paths[-1], after, -1, prefers_peaks)
    if len(paths) == 1 and old.id == new.id and isinstance(old, MomentInfo):
        raise NotFoundError(f"Give a second path, or choose with --before and --after: {_PICK}.")
    sides = logdirs[0].snapshot(old.id), logdirs[-1].snapshot(new.id)
    comparison = compare(*sides)
    problems = [problem for logdir in logdirs for problem in logdir.explain().problems]
    if as_json:
        print_json({**vars(comparison), "before": old, "after": new, "problems": problems})
    else:
        from .reports.comparison import show

        show(comparison, old.id, new.id, problems, top)
    if max_growth is not None:
        _check(_need(sides[0]), _need(sides[1]), max_growth)


def _need(snapshot: Snapshot) -> int | None:
    """A program needs all that is set aside for it."""
    figures = measure(snapshot)
    return figures.pool_bytes if snapshot.runtime.allocator_kind == "compiler" else figures.in_use_bytes


def _check(before: int | None, after: int | None, most: float) -> None:
    if before is None or after is None:
        raise MempluginError("One side does not say how much was in use, so its growth cannot be checked.")
    if after > before * (1 + most):
        grown = f"by {format_share(after / before - 1)}" if before else "from nothing"
        click.echo(
            f"It has grown {grown}, to {format_size(after)}. --max-growth allows {format_share(most)}.", err=True
        )
        sys.exit(1)


def _side(logdir: Logdir, path: str, wanted: str | None, default: int, prefers_peak: bool) -> SnapshotInfo | MomentInfo:
    """`default` is the index of the snapshot that is taken when none is named."""
    if prefers_peak and not wanted and (peak := _moment(logdir, None)):
        return peak
    answer = logdir.explain()
    found = [
        snapshot
        for number, snapshot in enumerate(answer.snapshots, 1)
        if wanted in (None, str(number), snapshot.id, f"step={snapshot.step}")
    ]
    if len({snapshot.track for snapshot in found}) > 1 or (wanted and len(found) > 1):
        raise NotFoundError(
            f"{len(found):,} snapshots in {path} could be meant. Choose with --before and --after: {_PICK}."
        )
    if picked := found[default] if found else _moment(logdir, wanted):
        return picked
    reasons = "".join(f" {problem.message}" for problem in answer.problems[:1])
    raise NotFoundError(f"{path} has no snapshot, trace or program{f' {wanted}' if wanted else ''}.{reasons}")


def _moment(logdir: Logdir, wanted: str | None) -> MomentInfo | None:
    if not (moment := logdir.moment(wanted or "")):
        return None
    figures = measure(logdir.snapshot(moment.id))
    return MomentInfo(**vars(figures), id=moment.id, run=moment.trace.run, allocator=moment.trace.allocator)
