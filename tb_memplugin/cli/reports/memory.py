"""Failures first, then the pool."""

from collections import Counter

from rich.text import Text

from ...answers.results import MemoryAnswer
from ...answers.tracks import SnapshotInfo, Track
from ...memory.pool.snapshot import BIN_FLOORS
from ...memory.sizes import counted, format_share, format_size
from ..terminal import FREE, PADDING, REQUEST, USED, Terminal, bar
from .failure import show_failure
from .owners import show_owners

DETAILED = 3
_NOTHING = (
    "No memory data was found: no report, dump or profile. To capture the next failure, use "
    "tb-memplugin run --logdir logs -- python train.py"
)


def show(answer: MemoryAnswer, traces: int, top: int) -> None:
    terminal = Terminal(top)
    if traces and not answer.incidents:
        terminal.say(f"No failure is on record. To see its {counted(traces, 'trace')}, use timeline or replay.")
    elif not (answer.incidents or answer.snapshots or answer.benign_warnings or answer.problems):
        terminal.say(_NOTHING)
    elif answer.snapshots and not (answer.incidents or answer.would_fit):
        terminal.say("No failure is on record. A dump alone does not prove one: add the log, or pass --request.")
    for sentence in answer.would_fit:
        terminal.say(sentence, "green")
    by_id = {incident.id: incident for incident in answer.incidents}
    firsts = [by_id[row.incidents[0]] for row in answer.overview if row.incidents]
    for incident in firsts[:DETAILED] if top else answer.incidents:
        show_failure(terminal, incident)
    if len(answer.incidents) > 1:
        order = (
            "first one first" if answer.order_is_known else "in no known order: their files give no times to compare"
        )
        terminal.heading(f"All {len(answer.incidents):,} failures, {order}")
        rows = ((i.id, i.process or "", i.allocator or "", i.label, i.headline) for i in answer.incidents)
        terminal.table(["Failure", "Rank", "Allocator", "In short", "Headline"], rows, len(answer.incidents))
    for row in answer.overview:
        if row.differs:
            terminal.say(f"{row.run} {row.source} {row.allocator or ''} differs. {row.differs}", "yellow")
    if answer.benign_warnings:
        warnings = counted(answer.benign_warnings, "allocator warning")
        terminal.say(f'{warnings} said "not a failure": the program went on without that memory.')
    for track in answer.tracks[: top or None]:
        _track(terminal, track, answer)
    if top and len(answer.tracks) > top:
        terminal.say(f"… and {len(answer.tracks) - top:,} more series of snapshots. --top 0 lists all.", "dim")
    terminal.problems(answer.problems)


def _track(terminal: Terminal, track: Track, answer: MemoryAnswer) -> None:
    numbered = [(n, snapshot) for n, snapshot in enumerate(answer.snapshots, 1) if snapshot.track == track.id]
    terminal.heading(f"{track.allocator} in {track.run}/{track.source}: {counted(len(numbered), 'snapshot')}")
    if track.growth:
        terminal.say(track.growth.sentence, "yellow")
    if len(numbered) > 1:
        files: Counter[str] = Counter()
        for _, snapshot in numbered:
            files[snapshot.burst or snapshot.id] += snapshot.copies
        shown = [(number, snapshot) for number, snapshot in numbered if snapshot.id in files]
        rows = (
            (n, "" if s.step is None else s.step,
             *map(format_size, (s.pool_bytes, s.in_use_bytes, s.largest_free_bytes)),
             f"burst of {files[s.id]:,} files" if s.burst else "failure" if s.failed else "")
            for n, s in shown
        )  # fmt: skip
        terminal.table([">#", ">Step", ">Pool", ">In use", ">Largest hole", ""], rows, len(shown))
        terminal.say()
    number, snapshot = next((pair for pair in numbered if pair[1].failed), numbered[-1])
    copies = f", {snapshot.copies} identical files" if snapshot.copies > 1 else ""
    terminal.say(f"Snapshot {number}: {snapshot.path}{copies}", "dim")
    request = next((i.request_bytes for i in answer.incidents if i.snapshot == snapshot.id), None)
    _snapshot(terminal, snapshot, request)
    show_owners(terminal, "Who holds it", snapshot.owners)


def _snapshot(terminal: Terminal, s: SnapshotInfo, request: int | None) -> None:
    if s.partial:
        terminal.say(f"Partial. {s.partial}", "yellow")
    sizes = (s.pool_bytes, s.in_use_bytes, s.padding_bytes, s.free_bytes, s.largest_free_bytes, s.peak_bytes)
    fragmentation = (
        "none free" if s.free_bytes == 0 else None if s.fragmentation is None else format_share(s.fragmentation)
    )
    terminal.table(
        [">Pool", ">In use", ">Padding", ">Free", ">Largest hole", ">Peak", ">Allocations", ">Fragmentation"],
        [(*map(format_size, sizes), s.allocation_count, fragmentation)],
    )
    scale = max(1, *(b.total_bytes_in_bin for b in s.bins))
    requested = None if request is None else max(int((request >= BIN_FLOORS).sum()) - 1, 0)
    rows = []
    for b in s.bins:
        if b.total_chunks_in_bin or b.bin == requested:
            padding, free = b.padding_bytes or 0, b.total_bytes_in_bin - b.total_bytes_in_use
            padding = padding if padding > scale / 56 else 0  # under half a cell, it would be drawn too large
            drawn = bar([(b.total_bytes_in_use - padding, USED), (padding, PADDING), (free, FREE)], scale, 28)
            mark = Text(" ◀ request" if b.bin == requested else "", REQUEST[1])
            chunks = f"{b.total_chunks_in_use:,}/{b.total_chunks_in_bin:,}"
            rows.append((size_class(b.bin), format_size(b.total_bytes_in_use), format_size(free), chunks, drawn + mark))
    terminal.say()
    legend = f"{USED[0]} in use {PADDING[0]} padding {FREE[0]} free"
    terminal.table([">Chunk size", ">In use", ">Free", ">Used/all", legend], rows)


def size_class(number: int) -> str:
    floor = int(BIN_FLOORS[number])
    return (
        f"≥ {format_size(floor)}"
        if number == len(BIN_FLOORS) - 1
        else f"{format_size(floor)} to {format_size(2 * floor)}"
    )
