"""Finds the dump that a logged failure left."""

from bisect import bisect
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import islice

from ...formats.log.printed import ZONE_OFFSETS
from ...logdir.contents import StoredSnapshot
from ...logdir.digest import layout_of
from ...memory.allocators.bfc import RETRY_SECONDS, SHORTEST_RETRY
from ...memory.failures.incident import Incident
from ...memory.pool.snapshot import Snapshot
from ...memory.sizes import agree, exact_or_none
from .failure import Failure

_UNTIMED = (
    "The log has no time for this failure. It was joined to the run's only dump that waited out the allocator's "
    f"{RETRY_SECONDS} s of retries."
)


def join_dumps(failures: list[Failure], snapshots: list[StoredSnapshot]) -> list[Failure]:
    dumps = _Dumps(snapshots, failures)
    return [failure if failure.snapshot else dumps.join(failure) for failure in failures]


class _Dumps:
    """The dumps, indexed so that no failure has to be tried against all of them."""

    def __init__(self, snapshots: list[StoredSnapshot], failures: list[Failure]) -> None:
        self._failures_by_run = Counter(failure.run for failure in failures)
        self._failures_by_second = Counter((f.incident.allocator, int(f.incident.time or 0)) for f in failures)
        self._by_run: defaultdict[tuple[str | None, str], list[StoredSnapshot]] = defaultdict(list)
        self._by_layout: dict[tuple[str | None, str, bytes], StoredSnapshot] = {}
        # By allocator, by run or else None, and by each second in which a report could follow the dump
        self._by_second: defaultdict[tuple[str | None, str | None, int], dict[StoredSnapshot, None]] = defaultdict(dict)
        for dump in snapshots:
            allocator = dump.digest.allocator
            if dump.origin in ("dump", "torch"):
                self._by_run[allocator, dump.run].append(dump)
                self._by_layout.setdefault((allocator, dump.run, dump.digest.layout), dump)
            for time in dump.times if dump.origin == "dump" else ():
                for second in range(int(time), int(time + _longest_lag(dump)) + 1):
                    self._by_second[allocator, dump.run, second][dump] = None
                    self._by_second[allocator, None, second][dump] = None

    def join(self, failure: Failure) -> Failure:
        incident, listed = failure.incident, failure.incident.snapshot
        if listed and not listed.partial:
            dump = self._with_same_chunks(failure, listed)
        elif incident.time is not None:
            dump = self._at_same_time(failure)
        else:
            dump = self._only_one_untimed(failure)
            if dump and not (incident.in_use and incident.pool):
                incident = incident.noting(_UNTIMED)
        return replace(failure, incident=_with_dump(incident, dump.load()), snapshot=dump.id) if dump else failure

    def _in_run_of(self, failure: Failure) -> list[StoredSnapshot]:
        return self._by_run[failure.incident.allocator, failure.run]

    def _just_before(self, failure: Failure) -> list[StoredSnapshot]:
        """The dumps written just before the report, nearest first. Other runs' count only if its own has none."""
        incident = failure.incident
        if incident.time is None:
            return []
        run = failure.run if self._in_run_of(failure) else None
        lags: dict[StoredSnapshot, float] = {}
        for zone in [0] if incident.time_is_utc else ZONE_OFFSETS:
            time = incident.time - zone + 1e-5  # The two times are rounded apart.
            for dump in self._by_second.get((incident.allocator, run, int(time)), ()):
                earlier = bisect(dump.times, time)
                if earlier and (lag := time - dump.times[earlier - 1]) < _longest_lag(dump):
                    lags[dump] = min(lag, lags.get(dump, lag))
        return sorted(lags, key=lags.__getitem__)

    def _with_same_chunks(self, failure: Failure, listed: Snapshot) -> StoredSnapshot | None:
        layout = layout_of(listed)
        in_time = (dump for dump in self._just_before(failure) if dump.digest.layout == layout)
        return next(in_time, None) or self._by_layout.get((failure.incident.allocator, failure.run, layout))

    def _at_same_time(self, failure: Failure) -> StoredSnapshot | None:
        incident = failure.incident
        found = [dump for dump in self._just_before(failure) if _totals_agree(incident, dump)]
        # Ranks that share a folder and fail together leave dumps that their times cannot tell apart.
        second = int(incident.time or 0)
        together = sum(self._failures_by_second[incident.allocator, near] for near in (second - 1, second, second + 1))
        if len(found) > 1 and (together > 1 or len({(dump.run, dump.source) for dump in found}) > 1):
            return None
        return next(iter(found), None)

    def _only_one_untimed(self, failure: Failure) -> StoredSnapshot | None:
        """The run's only dump with the failure's totals. Without totals, its copies must span the retries."""
        incident = failure.incident
        agreeing = (dump for dump in self._in_run_of(failure) if _totals_agree(incident, dump))
        candidates = list(islice(agreeing, 2))
        if len(candidates) != 1:
            return None
        times = candidates[0].times
        waited_out_retries = bool(times) and times[-1] - times[0] > SHORTEST_RETRY
        is_alone = self._failures_by_run[failure.run] == 1
        return candidates[0] if (incident.in_use and incident.pool) or (is_alone and waited_out_retries) else None


def _with_dump(incident: Incident, dump: Snapshot) -> Incident:
    listed = incident.snapshot
    # Only the log knows where two touching regions meet.
    if listed and not listed.partial and (listed.address == dump.address).all():
        dump = replace(dump, region_starts=listed.region_starts)
    return replace(incident.with_snapshot(dump), cached=None)


def _totals_agree(incident: Incident, dump: StoredSnapshot) -> bool:
    figures, request = dump.digest.figures, incident.request
    # In PyTorch a large hole may belong to another stream, so it does not rule a snapshot out.
    has_room = request and dump.origin == "dump" and (figures.largest_free_bytes or 0) >= request.high
    return (
        not has_room
        and agree(incident.in_use, exact_or_none(figures.in_use_bytes))
        and agree(incident.pool, exact_or_none(figures.pool_bytes))
    )


def _longest_lag(dump: StoredSnapshot) -> float:
    """How many seconds writing the dump can take."""
    return 0.25 + 5e-6 * dump.digest.figures.chunk_count
