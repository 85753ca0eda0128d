"""Each prediction, with a strip of the limits that were tried."""

from bisect import bisect
from itertools import pairwise

from rich.text import Text

from ...answers.results import ReplayAnswer
from ...memory.predictions.prediction import Trial
from ...memory.predictions.recording import MODES
from ...memory.sizes import format_share, format_size
from ..terminal import Terminal

CELLS = 48
_CELL_LOOKS = {True: ("█", "green"), False: ("x", "red"), None: ("?", "yellow")}  # by whether it fits
_NOTHING = "No profile was found. Record the job: tb-memplugin run --record --logdir logs -- python train.py"


def show(answer: ReplayAnswer) -> None:
    terminal = Terminal()
    if not answer.replays:
        terminal.say(_NOTHING)
    for replay in answer.replays:
        terminal.heading(f"{replay.allocator} in {replay.path}")
        terminal.say(replay.sentence, "bold")
        if replay.confident and replay.fidelity is not None:
            terminal.say(
                f"Fidelity: the replay reproduces {format_share(replay.fidelity)} of the recorded allocations."
            )
            limits = [trial.limit_bytes for mode in MODES for trial in replay.trials[mode]]
            low, high = int(0.95 * min(limits)), int(1.05 * max(limits))
            legend = f"█ fits, ? undecided, x fails ({format_size(low)} to {format_size(high)})"
            rows = (
                (mode, *map(format_size, (replay.fails_below_bytes[mode], replay.safe_limit_bytes[mode])),
                 _strip(replay.trials[mode], low, high))
                for mode in MODES if replay.trials[mode]
            )  # fmt: skip
            terminal.table(["Pool", ">Fails below", ">Fits from", legend], rows)
        for other in replay.settings:
            terminal.say(
                f"With PYTORCH_CUDA_ALLOC_CONF={other.setting} it needs {format_size(other.smallest_limit_bytes)}."
            )
        for note in replay.notes:
            terminal.say(note, "dim")
        for mode, outcome in (replay.outcomes or {}).items():
            if replay.confident and not replay.trials[mode]:
                continue
            _, style = _CELL_LOOKS[outcome.fits]
            terminal.say(f"{format_size(replay.limit_bytes)}, {mode}: {outcome.sentence}", style)
    terminal.problems(answer.problems)


def _strip(trials: list[Trial], low: int, high: int) -> Text:
    """A cell between two trials is decided only if they agree."""
    limits = [trial.limit_bytes for trial in trials]
    cells = []
    for start, end in pairwise(low + (high - low) * cell / CELLS for cell in range(CELLS + 1)):
        found = {trial.fits for trial in trials[max(bisect(limits, start) - 1, 0) : bisect(limits, end) + 1]}
        cells.append(_CELL_LOOKS[found.pop() if len(found) == 1 else None])
    return Text.assemble(*cells, no_wrap=True)
