"""The catalogue, what TensorBoard hides, and the disk."""

from ...answers.results import SeriesAnswer
from ...logdir.usage import LogdirUsage
from ...memory.sizes import format_size
from ...summaries.listing import Listing
from ..terminal import USED, Terminal, bar


def show(answer: SeriesAnswer, listing: Listing, top: int) -> None:
    terminal = Terminal(top)
    if answer.disk.total_bytes:
        _show_event_files(terminal, answer, listing)
    else:
        terminal.say("No event files were found. Their names contain 'tfevents'.")
    if answer.all_files:
        _show_all_files(terminal, answer.all_files)
    uncounted = answer.all_files.problems if answer.all_files else []
    terminal.problems(list(dict.fromkeys([*answer.problems, *uncounted])))


def _show_event_files(terminal: Terminal, answer: SeriesAnswer, listing: Listing) -> None:
    series, disk = answer.series, answer.disk
    hints = ", ".join(f"{count:,} {hint}" for hint, count in listing.hints.items())
    terminal.say(f"{len(series):,} of {listing.total:,} series in {format_size(disk.total_bytes)}. {hints}", "bold")
    terminal.table(
        ["Run", "Tag", "Hint", "Rule", "Type", ">Count", ">Steps", ">Bytes"],
        (
            (s.run, s.tag, s.type_hint, s.routed_by, f"{s.dtype}{s.shape}" if s.dtype else "", s.count,
             f"{s.min_step}..{s.max_step}", format_size(s.bytes))
            for s in series
        ),
        len(series),
    )  # fmt: skip
    remarks = [(s.run, s.tag, f"{h.reason} {h.fix}") for s in series for h in s.hidden if h.extent != "sampled"]
    remarks += [(s.run, s.tag, s.contradiction) for s in series if s.contradiction]
    if remarks:
        terminal.heading("Not shown whole by stock TensorBoard, or at odds with its hint")
        terminal.table(["Run", "Tag", "Why, and the fix"], remarks, len(remarks))
    for title, usages in (("hint", disk.by_hint), ("tag", disk.by_tag), ("run", disk.by_run)):
        terminal.heading(f"Disk by {title}")
        rows = (
            (
                format_size(u.bytes),
                bar([(u.bytes, USED)], disk.total_bytes, 20),
                u.name if u.is_series else f"({u.name})",
            )
            for u in usages
        )
        terminal.table([">", "", ""], rows, len(usages))


def _show_all_files(terminal: Terminal, usage: LogdirUsage) -> None:
    for title, usages in (("kind", usage.by_kind), ("run", usage.by_run), ("file", usage.by_file)):
        terminal.heading(f"All files, {format_size(usage.total_bytes)}, by {title}")
        rows = ((format_size(u.bytes), bar([(u.bytes, USED)], usage.total_bytes or 1, 20), u.name) for u in usages)
        terminal.table([">", "", ""], rows, len(usages))
