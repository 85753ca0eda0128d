"""Keeps the dumps that a job writes within bounds, and those of its failures before any others.

While a request waits for memory, every free by another thread writes one more dump, so there can be thousands. Only
the report tells which was a failure's last, and it can arrive long after that was written.
"""

import contextlib
import math
import os
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from time import localtime

from ..formats.log.excerpt import Refusal
from ..formats.log.printed import ZONE_STEP, Stamp
from ..memory.allocators.bfc import SHORTEST_RETRY
from ..memory.sizes import KIB, MIB, format_size

DUMP_VARIABLE = "TF_BFC_MEMORY_DUMP"
DUMP_BUDGET = 128 * MIB  # for the dumps of failures, and as much again for those that no report has claimed
MOST_DUMPS, MOST_WAITING = 100, 2000  # of the unclaimed ones: at the end, and while a report may yet come
_DUMPS_PER_FAILURE = 4  # as many as a request writes when nothing is freed during its wait
_DISK_BLOCK = 4 * KIB
_PREFIX = "dump_"
_BUSY_SECONDS, _IDLE_SECONDS = 0.1, 1.0
_DAY = 24 * 3600  # seconds
# In microseconds: how far a report's time can be before its dump's, how far after it, and from another process's
_SECOND = 10**6
_ROUNDING, _LONGEST_LAG, _TOGETHER = 10, SHORTEST_RETRY * _SECOND, _SECOND


@dataclass(eq=False)
class DumpFile:
    microseconds: int  # since the epoch
    allocator: str
    path: str
    size: int = 0
    followed_at: float = math.inf  # when its allocator wrote the next one, which may be gone by now


class DumpKeeper:
    """The folder must be new, so that everything which is deleted from it is a dump that was asked for here."""

    def __init__(self, folder: Path) -> None:
        self.removed = 0
        self._folder = folder
        self._dumps: dict[str, DumpFile] = {}  # by path, oldest first
        self._last: dict[DumpFile, None] = {}  # of each failure, in the order of the reports
        self._earlier: dict[DumpFile, None] = {}  # the few before those
        self._over_budget = self._too_late = 0  # failures that have lost their dump
        self._first_removed: dict[str, int] = {}  # its time, by allocator
        self._has_reports = self._has_guessed = False
        self._stopped, self._lock = threading.Event(), threading.Lock()

    def setting(self) -> dict[str, str]:
        """Where the user has already chosen a place for dumps, they go there and are never touched."""
        return {} if DUMP_VARIABLE in os.environ else {DUMP_VARIABLE: str(self._folder / _PREFIX.removesuffix("_"))}

    def start(self) -> None:
        threading.Thread(target=self._sweep_until_stopped, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        self._sweep(MOST_DUMPS)

    def newest_first(self) -> list[DumpFile]:
        with self._lock:
            self._look()
            return list(self._dumps.values())[::-1]

    def claim(self, refusals: list[Refusal]) -> None:
        """Call it with the failures that have just been reported, in order."""
        self._has_reports |= any(refusal.is_report for refusal in refusals)
        # An exception only repeats a report, unless the job's log level hides those.
        refusals = [refusal for refusal in refusals if refusal.is_report or not self._has_reports]
        if not refusals:
            return
        with self._lock:
            self._look()
            by_allocator = defaultdict(list)
            for dump in self._dumps.values():
                by_allocator[dump.allocator].append(dump)
                by_allocator[""].append(dump)
            for refusal in refusals:
                self._claim(by_allocator.get(refusal.allocator or "") or by_allocator[""], refusal.stamp)

    def summary(self, knows_every_failure: bool) -> str | None:
        """What the user should know of the dumps that are gone."""
        if not self.removed:
            return None
        if not (self._over_budget or self._too_late):
            if knows_every_failure and not self._has_guessed:
                return f"{self.removed:,} dumps of retries were removed. Each failure's last one is kept."
            return f"{self.removed:,} older dumps were removed. Not every failure could be matched with its own."
        losses = {
            f"because earlier failures had filled {format_size(DUMP_BUDGET)}": self._over_budget,
            "because the report came too long after it": self._too_late,
        }
        counted = (f"{count:,} {reason}" for reason, count in losses.items() if count)
        return f"{self.removed:,} dumps were removed. Failures left without one: {', and '.join(counted)}."

    def _claim(self, dumps: list[DumpFile], stamp: Stamp | None) -> None:
        """`dumps` are those of the failure's allocator."""
        time = stamp and _time_of(stamp, dumps)
        before = [dump for dump in dumps if time and dump.microseconds <= time]
        if time and before and time < min(before[-1].followed_at, before[-1].microseconds + _LONGEST_LAG):
            # Processes that share the folder and fail together each need one of their own.
            while len(before) > 1 and before[-1] in self._last and time - before[-2].microseconds < _TOGETHER:
                before.pop()
            self._keep(before)
        elif time and dumps and self._first_removed.get(dumps[0].allocator, math.inf) <= time:
            self._too_late += 1
        elif dumps:  # The time is missing or fits no dump, so the latest have to do.
            self._has_guessed = True
            self._keep([dump for dump in dumps if dump not in self._last and dump not in self._earlier])

    def _keep(self, dumps: list[DumpFile]) -> None:
        """The last of these is a failure's."""
        self._last |= dict.fromkeys(dumps[-1:])
        self._earlier |= dict.fromkeys(dumps[-_DUMPS_PER_FAILURE:-1])

    def _sweep_until_stopped(self) -> None:
        seen, pause = None, _IDLE_SECONDS
        while not self._stopped.wait(pause):
            pause = _IDLE_SECONDS
            with contextlib.suppress(OSError):
                # A folder's time changes only when a file comes or goes, so a healthy job costs one stat a second.
                if (state := (self._folder.stat().st_mtime_ns, len(self._last))) != seen:
                    seen = state
                    pause = _BUSY_SECONDS if self._sweep(MOST_WAITING) else _IDLE_SECONDS

    def _sweep(self, most_unclaimed: int) -> bool:
        """Whether there were new dumps."""
        with self._lock:
            any_new = self._look()
            dumps = list(self._dumps.values())
            claimed = _within_budget([*self._last, *(dump for dump in self._earlier if dump not in self._last)])
            unclaimed = [dump for dump in reversed(dumps) if dump not in claimed]
            # After the newest come those with the longest quiet after them, which is how a failure ends.
            newest, older = unclaimed[:MOST_DUMPS], unclaimed[MOST_DUMPS:]
            older.sort(key=lambda dump: dump.microseconds - dump.followed_at)
            # The two newest stay however large they are: the newest may be half written.
            kept = {*claimed, *_within_budget([*newest, *older][:most_unclaimed]), *dumps[-2:]}
            for dump in dumps:
                if dump not in kept:
                    self._remove(dump)
            return any_new

    def _remove(self, dump: DumpFile) -> None:
        with contextlib.suppress(OSError):
            os.remove(dump.path)
            self.removed += 1
            self._over_budget += dump in self._last
            self._first_removed.setdefault(dump.allocator, dump.microseconds)
            self._forget(dump)

    def _forget(self, dump: DumpFile) -> None:
        del self._dumps[dump.path]
        self._last.pop(dump, None)
        self._earlier.pop(dump, None)

    def _look(self) -> bool:
        """Brings `_dumps` up to date, and says whether any are new."""
        listed = {dump.path: self._dumps.get(dump.path, dump) for dump in _dumps_in(self._folder)}
        for path in self._dumps.keys() - listed.keys():
            self._forget(self._dumps[path])
        new = [dump for path, dump in listed.items() if path not in self._dumps]
        for dump in new + [dump for dump in self._dumps.values() if dump.followed_at == math.inf]:
            with contextlib.suppress(OSError):
                dump.size = os.stat(dump.path).st_size  # An allocator's newest may have grown.
        self._dumps = {dump.path: dump for dump in sorted(listed.values(), key=lambda dump: dump.microseconds)}
        previous: dict[str, DumpFile] = {}
        for dump in self._dumps.values():
            if before := previous.get(dump.allocator):
                before.followed_at = min(before.followed_at, dump.microseconds)
            previous[dump.allocator] = dump
        return bool(new)


def _dumps_in(folder: Path) -> Iterator[DumpFile]:
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            stem, _, digits = entry.name.rpartition(".")
            if stem.startswith(_PREFIX) and digits.isdecimal():
                yield DumpFile(int(digits), stem.removeprefix(_PREFIX), entry.path)


def _within_budget(dumps: Iterable[DumpFile]) -> set[DumpFile]:
    """The first, however large it is, and as many more as fit."""
    kept: set[DumpFile] = set()
    total = 0
    for dump in dumps:
        size = max(dump.size, _DISK_BLOCK)
        if not kept or total + size <= DUMP_BUDGET:
            kept.add(dump)
            total += size
    return kept


def _time_of(stamp: Stamp, dumps: list[DumpFile]) -> int | None:
    """A report's time, in microseconds since the epoch.

    A local time has no zone, and may have no year. Both are whole quarter hours, so a dump just before it fixes them.
    """
    printed = round(stamp.seconds * _SECOND) + _ROUNDING
    if stamp.clock == "epoch":
        return printed
    fits = []
    for dump in dumps:
        if (lag := (printed - dump.microseconds) % (ZONE_STEP * _SECOND)) < _LONGEST_LAG:
            zone = (printed - dump.microseconds - lag) // _SECOND
            is_foreign = (zone - localtime(dump.microseconds // _SECOND).tm_gmtoff) % _DAY != 0
            fits.append((is_foreign, lag, dump.microseconds + lag))
    return min(fits)[2] if fits else None
