"""Two snapshots side by side."""

from ...logdir.files import Problem
from ...memory.pool.compare import Comparison
from ...memory.sizes import format_size
from ..terminal import Terminal
from .memory import size_class

_FIGURES = {
    "Pool": "pool_bytes",
    "In use": "in_use_bytes",
    "Padding": "padding_bytes",
    "Free": "free_bytes",
    "Largest hole": "largest_free_bytes",
}


def show(comparison: Comparison, old_id: str, new_id: str, problems: list[Problem], top: int) -> None:
    terminal = Terminal(top)
    terminal.say(comparison.sentence, "bold")
    terminal.say(f"Before: {old_id}", "dim")
    terminal.say(f"After:  {new_id}", "dim")
    terminal.say()
    pairs = {
        title: (getattr(comparison.before, name), getattr(comparison.after, name)) for title, name in _FIGURES.items()
    }
    terminal.table(
        ["", ">Before", ">After", ">Change"],
        (
            (k, format_size(a), format_size(b), None if None in (a, b) else _signed(b - a))
            for k, (a, b) in pairs.items()
        ),
    )
    by_trait = {
        "role": comparison.roles,
        "layer": comparison.layers,
        "line": comparison.lines,
        "owner": comparison.owners,
    }
    for title, changes in by_trait.items():
        if changes:
            terminal.heading(f"By {title}")
            changed = (
                (_signed(c.bytes), format_size(c.before_bytes), format_size(c.after_bytes), c.name) for c in changes
            )
            terminal.table([">Change", ">Before", ">After", title.capitalize()], changed, len(changes))
    terminal.heading("By size class")
    terminal.table(
        [">Chunk size", ">In use", ">Free", ">Live chunks"],
        (
            (size_class(b.bin), _signed(b.in_use_bytes), _signed(b.free_bytes), f"{b.chunks_in_use:+,}")
            for b in comparison.bins
            if b.in_use_bytes or b.free_bytes or b.chunks_in_use
        ),
    )
    terminal.heading(f"By {'requested' if comparison.by_request else 'chunk'} size")
    rows = ((format_size(s.size), s.size, s.before, s.after, _signed(s.bytes)) for s in comparison.sizes)
    terminal.table([">Size", ">Bytes", ">Before", ">After", ">Change"], rows, len(comparison.sizes))
    terminal.problems(problems)


def _signed(size: int) -> str:
    return ("+" if size > 0 else "") + format_size(size)
