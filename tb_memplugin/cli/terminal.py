"""Text for a terminal. Everything passes through `plain`, so a tag can never be markup or a control code."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ..logdir.files import Problem
from ..logdir.index import Progress
from ..memory.sizes import format_size

CHART_COLUMNS, _CHART_LINES = 64, 6
USED, PADDING, FREE, REQUEST = ("█", "blue"), ("▒", "yellow"), ("░", "green"), ("█", "magenta")


def plain(value: object, style: str = "") -> Text:
    if isinstance(value, Text):
        return value
    text = "unknown" if value is None else f"{value:,}" if isinstance(value, int) else str(value)
    if not text.isprintable():
        text = "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)
    return Text(text, style)


def bar(parts: Iterable[tuple[int, tuple[str, str]]], scale: float, width: int = 36) -> Text:
    """Anything above zero gets at least one cell."""
    cells = ((glyph * max(round(size / scale * width), 1), style) for size, (glyph, style) in parts if size > 0)
    return Text.assemble(*cells, no_wrap=True)


class Terminal:
    def __init__(self, top: int = 0, stderr: bool = False) -> None:
        self._console = Console(highlight=False, stderr=stderr)
        if not self._console.is_terminal:
            self._console.width = max(self._console.width, 120)
        if hasattr(self._console.file, "reconfigure"):
            self._console.file.reconfigure(errors="replace")
        self._top = top or None

    def say(self, text: object = "", style: str = "", indent: int = 0) -> None:
        self._console.print(Padding.indent(plain(text, style), indent) if indent else plain(text, style))

    def heading(self, text: object) -> None:
        self.say()
        self.say(text, "bold")

    def table(self, columns: Sequence[str], rows: Iterable[Sequence[object]], count: int | None = None) -> None:
        """A column whose title starts with ">" is right-aligned. Given `count`, only the top rows are shown.

        Empty columns are left out.
        """
        shown = [list(map(plain, row)) for row in (rows if count is None else islice(rows, self._top))]
        filled = [n for n in range(len(columns)) if any(row[n].plain for row in shown)]
        table = Table(box=None, pad_edge=False, header_style="dim", show_header=any(c.strip(">") for c in columns))
        for title in (columns[n] for n in filled):
            right = title.startswith(">")
            table.add_column(title.lstrip(">"), justify="right" if right else "left", overflow="fold", no_wrap=right)
        for row in shown:
            table.add_row(*(row[n] for n in filled))
        self._console.print(table)
        if count is not None and count > table.row_count:
            self.say(f"… and {count - table.row_count:,} more. --top 0 or --json lists all.", "dim")

    def chart(self, measure: str, title: str, sizes: Sequence[int]) -> None:
        """A column for each size."""
        top = max(*sizes, 1)
        eighths = [-(-8 * _CHART_LINES * size // top) for size in sizes]
        rows = [
            (
                format_size(top * (line + 1) / _CHART_LINES) if line % 3 == 2 else "",
                "".join(" ▁▂▃▄▅▆▇█"[min(max(height - 8 * line, 0), 8)] for height in eighths),
            )
            for line in reversed(range(_CHART_LINES))
        ]
        self.table([f">{measure}", title], rows)

    def problems(self, problems: list[Problem]) -> None:
        if problems:
            self.heading("Problems")
            self.table(["", ""], ((problem.path, problem.message) for problem in problems), len(problems))


@contextmanager
def progress_bar() -> Iterator[Callable[[Progress], None]]:
    """It has no thread of its own, which would keep the readers from forking."""
    from rich import progress

    columns = (progress.TextColumn("{task.description}"), progress.BarColumn(), progress.TaskProgressColumn())
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as display:
        task, drawn = display.add_task("Listing files", total=None), ("", 0)

        def show(now: Progress) -> None:
            nonlocal drawn
            before, drawn = drawn, (now.stage, 100 * now.done // max(now.total, 1))
            if now.total and drawn != before:
                display.update(task, description=now.stage, completed=now.done, total=now.total, refresh=True)

        yield show
