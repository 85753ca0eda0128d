"""One row per run, rank and allocator: the first failure first, and a word on the rank that differs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import median

from ..memory.allocators.shortage import Cause
from ..memory.sizes import format_size
from ..run_names import natural_order
from .incidents import IncidentInfo
from .tracks import ListedTrack, Track

NOTABLE_DIFFERENCE = 0.2  # from the peers' median bytes in use


@dataclass(frozen=True, kw_only=True)
class RunRow:
    run: str
    source: str  # a rank's label, a log, a dump prefix or a tag
    allocator: str | None
    track: str | None
    snapshot_count: int
    in_use_bytes: int | None  # at the first failure, or else in the last snapshot
    incidents: list[str]
    cause: Cause | None
    label: str | None
    differs: str | None = None


def overview(incidents: list[IncidentInfo], tracks: list[ListedTrack]) -> list[RunRow]:
    track_of = {snapshot.id: track for track, snapshots in tracks for snapshot in snapshots}
    failed = _rows_with_failures(incidents, track_of)
    shown = {track_of[incident.snapshot].id for incident in incidents if incident.snapshot in track_of}
    others = [_row_without_failure(listed) for listed in tracks if listed.track.id not in shown]
    others.sort(key=lambda row: natural_order(f"{row.run} {row.source} {row.allocator}"))

    # A run that failed may have a second track, such as its per-step dumps. That must not count as a healthy peer.
    failed_allocators = {(row.run, row.allocator) for row in failed}
    healthy = [row for row in others if (row.run, row.allocator) not in failed_allocators]
    peer_groups = defaultdict(list)  # rows whose names differ only in numbers
    for row in failed + healthy:
        peer_groups[re.sub(r"\d+", "#", f"{row.run} {row.allocator}")].append(row)
    differences = {id(row): text for peers in peer_groups.values() for row, text in _outliers(peers)}
    return [replace(row, differs=differences.get(id(row))) for row in failed + others]


def _rows_with_failures(incidents: list[IncidentInfo], track_of: dict[str, Track]) -> list[RunRow]:
    groups = defaultdict(list)
    for incident in incidents:
        source = incident.process or incident.path.rpartition("/")[2]
        groups[incident.run, source, incident.allocator].append(incident)
    rows = []
    for (run, source, allocator), members in groups.items():
        track = next((track_of[member.snapshot] for member in members if member.snapshot in track_of), None)
        row = RunRow(
            run=run,
            source=source,
            allocator=allocator,
            track=track.id if track else None,
            snapshot_count=track.snapshot_count if track else 0,
            in_use_bytes=members[0].in_use_bytes,
            incidents=[member.id for member in members],
            cause=members[0].cause,
            label=members[0].label,
        )
        rows.append(row)
    return rows


def _row_without_failure(listed: ListedTrack) -> RunRow:
    track, snapshots = listed
    return RunRow(
        run=track.run,
        source=track.source,
        allocator=track.allocator,
        track=track.id,
        snapshot_count=len(snapshots),
        in_use_bytes=snapshots[-1].in_use_bytes,
        incidents=[],
        cause=None,
        label=None,
    )


def _outliers(peers: list[RunRow]) -> Iterator[tuple[RunRow, str]]:
    labels = Counter(peer.label for peer in peers)
    usual_label, usual_count = labels.most_common(1)[0]
    usual_size = _usual_size([peer.in_use_bytes for peer in peers if peer.in_use_bytes is not None])
    most_are_decided = any(peer.label == usual_label and peer.cause not in (None, "unknown") for peer in peers)
    for row in peers:
        both_decided = most_are_decided and row.cause not in (None, "unknown")
        if row.label and labels[None] == len(peers) - 1 > 0:
            yield row, f"The only one of {len(peers):,} that failed."
        elif both_decided and row.label != usual_label and labels[row.label] == 1 and usual_count > len(peers) / 2:
            yield row, f'Its failure is "{row.label}", and that of its peers "{usual_label}".'
        elif usual_size and row.in_use_bytes is not None and _differs(row.in_use_bytes, usual_size):
            own, usual = format_size(row.in_use_bytes), format_size(usual_size)
            yield row, f"It has {own} in use, against {usual} for most peers."


def _usual_size(sizes: list[int]) -> float | None:
    """The median, if most of three or more are near it."""
    if len(sizes) < 3:
        return None
    middle = median(sizes)
    return middle if sum(_differs(size, middle) for size in sizes) < len(sizes) / 2 else None


def _differs(size: int, usual: float) -> bool:
    return abs(size - usual) > NOTABLE_DIFFERENCE * usual
