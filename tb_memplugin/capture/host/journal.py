"""Writes samples as they are taken, to a file that stays small however long the job runs."""

import contextlib
import os
import socket
from bisect import bisect
from itertools import groupby
from pathlib import Path

from ...formats.host_samples import HEARTBEAT_SECONDS, Sampler, end_line, header_line, sample_line, sighting_line
from ...memory.host.samples import HostSample, Sighting
from ...memory.runtime import Supervisor
from ...memory.sizes import MIB

MOST_SAMPLES = 800
# Beyond that, these stay: the latest, the fullest of each stretch of time, and those of some failures.
_LATEST, _STRETCHES, _MOST_FAILURES = 100, 300, 50
_NOTABLE_CHANGE = 0.005


class Journal:
    """If the file cannot be written, the samples are still kept here."""

    def __init__(self, path: Path | None, supervisor: Supervisor | None) -> None:
        self.samples: list[HostSample] = []
        self._path, self._header = path, header_line(Sampler(socket.gethostname(), os.getpid()), supervisor)
        self._sightings: list[Sighting] = []
        self._end = b""
        self._append(self._header)

    def add(self, sample: HostSample) -> None:
        if self.samples and not _differs(sample, self.samples[-1]):
            return
        self.samples.append(sample)
        self._append(sample_line(sample))
        self._keep_small()

    def add_sighting(self, sighting: Sighting) -> None:
        self._sightings.append(sighting)
        self._append(sighting_line(sighting))
        self._keep_small()

    def _keep_small(self) -> None:
        if len(self.samples) + len(self._sightings) <= MOST_SAMPLES:
            return
        self._sightings = self._sightings[-_MOST_FAILURES:]
        self.samples = _thinned(self.samples, [sighting.time for sighting in self._sightings])
        if self._path:
            with contextlib.suppress(OSError):
                # Readers pass over this suffix, and never see half a file.
                (fresh := self._path.with_suffix(".bin")).write_bytes(self.contents())
                fresh.replace(self._path)

    def end(self, exit_code: int, peak: int | None = None) -> None:
        self._end = end_line(exit_code, peak)
        self._append(self._end)

    def contents(self) -> bytes:
        return b"".join(
            (self._header, *map(sample_line, self.samples), *map(sighting_line, self._sightings), self._end)
        )

    def _append(self, line: bytes) -> None:
        try:
            if self._path:
                with self._path.open("ab") as file:
                    file.write(line)
        except OSError:
            self._path = None  # Nothing may follow a line that is cut short.


def _differs(sample: HostSample, last: HostSample) -> bool:
    sizes = [
        (sample.total, last.total),
        *((new.used, last.limits.get(k, new).used) for k, new in sample.limits.items()),
    ]
    return (
        sample.time - last.time >= HEARTBEAT_SECONDS
        or sample.oom_kills != last.oom_kills
        or sample.limits.keys() != last.limits.keys()
        or {process.pid for process in sample.processes} != {process.pid for process in last.processes}
        or any(abs(new - old) > max(_NOTABLE_CHANGE * old, MIB) for new, old in sizes)
    )


def _thinned(samples: list[HostSample], errors_at: list[float]) -> list[HostSample]:
    numbers, times = range(len(samples)), [sample.time for sample in samples]
    stretch = max(times[-1] - times[0], 1) / _STRETCHES
    by_stretch = groupby(numbers, lambda number: int((times[number] - times[0]) / stretch))
    fullest = [max(group, key=lambda number: samples[number].total) for _, group in by_stretch]
    kills = [number for number in numbers[1:] if samples[number].oom_kills != samples[number - 1].oom_kills]
    failures = [*kills[:_MOST_FAILURES], *(bisect(times, time) - 1 for time in errors_at)]
    kept = {0, *fullest, *numbers[-_LATEST:], *failures, *(number - 1 for number in failures)}
    return [samples[number] for number in numbers if number in kept]
