"""A track is one allocator's snapshots from one source, in order."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from ..formats.format import Origin
from ..logdir.contents import StoredSnapshot
from ..memory.allocators.bfc import LONGEST_RETRY
from ..memory.pool.figures import Figures
from ..memory.pool.owners import Holding
from ..memory.traces.growth import Growth, Sample, find_growth
from ..run_names import natural_order
from .processes import by_process

# A burst is the run of dumps that one failing request writes, one at each retry.
BURST_GAP_SECONDS, SMALLEST_BURST = 1.0, 17


@dataclass(frozen=True)
class SnapshotInfo(Figures):
    id: str
    track: str
    run: str
    allocator: str
    path: str
    origin: Origin
    tag: str | None
    step: int | None
    time: float | None
    copies: int
    owners: list[Holding] | None  # the largest hundred, where the snapshot itself names them
    burst: str | None  # the id of its burst's last snapshot
    failed: bool  # whether a report shows that a request failed in this state


@dataclass(frozen=True)
class Track:
    id: str
    run: str
    allocator: str
    origin: Origin
    source: str
    snapshot_count: int
    growth: Growth | None


class Process(NamedTuple):
    snapshots: list[StoredSnapshot]
    growth: Growth | None


class ListedTrack(NamedTuple):
    track: Track
    snapshots: list[SnapshotInfo]


def track_id(snapshot: StoredSnapshot) -> str:
    return f"{snapshot.run}|{snapshot.digest.allocator}|{snapshot.origin}|{snapshot.source}"


def into_tracks(snapshots: Iterable[StoredSnapshot]) -> dict[str, list[StoredSnapshot]]:
    tracks = defaultdict(list)
    for snapshot in snapshots:
        tracks[track_id(snapshot)].append(snapshot)
    return {name: _in_order(members) for name, members in tracks.items()}


def _in_order(members: list[StoredSnapshot]) -> list[StoredSnapshot]:
    if members[0].origin == "log":
        return members
    members = sorted(members, key=lambda snapshot: (snapshot.times, natural_order(snapshot.path)))
    if members[0].origin != "dump":
        return members
    # Consecutive dumps of the same pool are one snapshot.
    copies = [list(same) for _, same in groupby(members, lambda s: (s.digest.layout, s.digest.figures))]
    return [replace(same[0], times=tuple(t for s in same for t in s.times), copies=len(same)) for same in copies]


def describe_track(members: list[StoredSnapshot], failed: Collection[str]) -> ListedTrack:
    """`failed` has the ids of the snapshots in which a request failed."""
    first, bursts, name = members[0], _bursts(members), track_id(members[0])
    snapshots = [
        SnapshotInfo(
            **vars(snapshot.digest.figures),
            id=snapshot.id,
            track=name,
            run=snapshot.run,
            allocator=snapshot.digest.allocator,
            path=snapshot.path,
            origin=snapshot.origin,
            tag=snapshot.source if snapshot.origin == "event" else None,
            step=snapshot.step,
            time=snapshot.times[0] if snapshot.times else None,
            copies=snapshot.copies,
            owners=snapshot.digest.owners or None,
            burst=bursts.get(snapshot.id),
            failed=snapshot.id in failed,
        )
        for snapshot in members
    ]
    track = Track(
        id=name,
        run=first.run,
        allocator=first.digest.allocator,
        origin=first.origin,
        source=first.source,
        snapshot_count=len(members),
        growth=_latest_growth(growth_by_process(members, failed)),
    )
    return ListedTrack(track, snapshots)


def growth_by_process(members: list[StoredSnapshot], failed: Collection[str]) -> list[Process]:
    bursts, processes = _bursts(members), []
    for snapshots in by_process(members):
        # The retries before a failure show one state many times, and would pass for growth.
        samples = [
            _sample(s, at_limit=s.id in failed or s.copies > 1)
            for s in snapshots
            if not s.digest.figures.partial and (s.id in failed or bursts.get(s.id) not in failed)
        ]
        processes.append(Process(snapshots, find_growth(samples)))
    return processes


def _sample(snapshot: StoredSnapshot, at_limit: bool) -> Sample:
    digest, time = snapshot.digest, min(snapshot.times, default=None)
    return Sample(digest.census, snapshot.step, time, at_limit, digest.owners, digest.figures.padding_bytes or 0)


def _latest_growth(processes: list[Process]) -> Growth | None:
    growth = next((process.growth for process in reversed(processes) if process.growth), None)
    if growth is None or growth is processes[-1].growth:
        return growth
    return replace(growth, sentence=f"{growth.sentence} That was in an earlier process than the last one here.")


def _bursts(members: list[StoredSnapshot]) -> dict[str, str]:
    """For each snapshot in a burst, the id of that burst's last one."""
    groups: list[list[StoredSnapshot]] = []
    for snapshot in members:
        if snapshot.origin != "dump" or not snapshot.times:
            continue
        time, group = snapshot.times[0], groups[-1] if groups else None
        if group and time - group[-1].times[-1] < BURST_GAP_SECONDS and time - group[0].times[0] < LONGEST_RETRY:
            group.append(snapshot)
        else:
            groups.append([snapshot])
    return {snapshot.id: group[-1].id for group in groups if len(group) >= SMALLEST_BURST for snapshot in group}
