"""The failures and tracks of a logdir, and the snapshot that each id stands for."""

from dataclasses import replace
from functools import cached_property, partial

from ...logdir.cache import Cache
from ...logdir.contents import StoredSnapshot, StoredTrace
from ...logdir.digest import Digest
from ...logdir.index import IndexedFile
from ...memory.failures.incident import Incident
from ...memory.pool.snapshot import Snapshot
from ...memory.traces.matching import name_chunks
from ..programs import Programs
from ..tracks import ListedTrack, SnapshotInfo, describe_track, into_tracks
from .collect import collect_failures
from .failure import Failure
from .order import order_is_known
from .programs import join_program
from .traces import find_moment


class Joined:
    def __init__(self, files: list[IndexedFile], traces: list[StoredTrace], programs: Programs, cache: Cache) -> None:
        self._traces, self._cache = traces, cache
        tracks = into_tracks(snapshot for indexed in files for snapshot in indexed.contents.snapshots)
        snapshots = [snapshot for members in tracks.values() for snapshot in members]
        failures = collect_failures(files, snapshots, traces, cache)
        failures = [join_program(failure, programs.by_id.values()) for failure in failures]
        # A report that has no dump is a snapshot of its own.
        reported = {f.id: _reported_snapshot(f) for f in failures if f.incident.chunks and not f.snapshot}
        self.failures = [replace(f, snapshot=f.id) if f.id in reported else f for f in failures]
        self.dumps = [dump for dump in snapshots if dump.origin == "dump"]
        self.members_by_track = tracks | into_tracks(reported.values())
        self._stored = {snapshot.id: snapshot for members in self.members_by_track.values() for snapshot in members}
        # A failure's pool goes by its snapshot's id, and by its moment in a trace.
        self.incident_at = {
            name: failure.incident
            for failure in self.failures
            for name in (failure.trace and f"{failure.trace}@{failure.moment}", failure.snapshot)
            if name and failure.incident.chunks
        }

    @cached_property
    def tracks(self) -> dict[str, ListedTrack]:
        by_id = sorted(self.members_by_track.items())
        return {name: describe_track(members, failed=self.incident_at) for name, members in by_id}

    @cached_property
    def snapshots(self) -> dict[str, SnapshotInfo]:
        return {snapshot.id: snapshot for listed in self.tracks.values() for snapshot in listed.snapshots}

    @cached_property
    def order_is_known(self) -> bool:
        return order_is_known(self.failures)

    def snapshot(self, name: str) -> Snapshot | None:
        if name in self.incident_at:
            return _pool_of(self.incident_at[name])
        if stored := self._stored.get(name):
            return self._cache.get((stored, *self._traces), partial(self._with_owners, stored))
        return None

    def _with_owners(self, stored: StoredSnapshot) -> Snapshot:
        """The snapshot, with its chunks named by a profile that has the same moment."""
        snapshot, time = stored.load(), stored.times[0] if stored.times else None
        if snapshot.owner is not None or snapshot.partial:
            return snapshot
        if (match := find_moment(snapshot, stored.run, time, self._traces)) is None:
            return snapshot
        trace, moment = match
        return name_chunks(trace.load(), snapshot, moment)


def _pool_of(incident: Incident) -> Snapshot:
    snapshot = incident.snapshot
    assert snapshot
    return snapshot


def _reported_snapshot(failure: Failure) -> StoredSnapshot:
    load, time = partial(_pool_of, failure.incident), failure.incident.utc_time
    source = f"{failure.path.rpartition('/')[2]} {failure.process}".rstrip()
    times = () if time is None else (time,)
    return StoredSnapshot(
        id=failure.id,
        run=failure.run,
        path=failure.path,
        origin="log",
        source=source,
        digest=Digest.of(load()),
        load=load,
        times=times,
    )
