"""The largest batch, and what the need is made of."""

from ...answers.batches import BatchInfo
from ...answers.results import FitAnswer
from ..terminal import Terminal
from .owners import show_roles


def show(answer: FitAnswer) -> None:
    terminal = Terminal()
    for fit in answer.batches:
        terminal.heading(fit.sentence)
        terminal.say(f"{fit.allocator}, recorded at {' and '.join(fit.traces)}", "dim")
        _details(terminal, fit)
    terminal.problems(answer.problems)


def _details(terminal: Terminal, fit: BatchInfo) -> None:
    terminal.say(" ".join(fit.details))
    for note in fit.notes:
        terminal.say(note, "dim")
    rows = [(mode, batch, fit.may_fit_up_to[mode]) for mode, batch in fit.largest_batch.items() if batch is not None]
    terminal.say()
    terminal.table(["Pool", ">Fits", ">May fit, in a lucky order"], rows)
    need = min(fit.need_by_batch, key=lambda need: abs(need.batch - fit.named))
    show_roles(terminal, f"The peak at batch {need.batch:,}", need.roles, fit.limit_bytes)
