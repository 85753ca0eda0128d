"""Takes the samples, as often as a small share of one core allows."""

import io
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from ...formats.log.reader import LogReader
from ...formats.log.scan import has_needle
from ...memory.failures.sampled import is_about_ram
from ...memory.host.samples import HostSample, Sighting
from ...memory.sizes import GIB, value_of
from .journal import Journal
from .limits import Limits
from .tree import ProcessTree

_SAMPLING_SHARE, _MEASURING_SHARE = 0.0025, 0.0015  # of one core
_LONGEST_ERROR = 1 << 16  # bytes
_WALKED_PER_SECOND = 100 * GIB
_LEAST_PAUSE, _NOTABLE_GROWTH = 0.05, 1.02
_NEARLY_FULL, _NOTABLE_SHARE = 0.8, 0.05  # of a limit


@dataclass
class Throttled:
    """Work that is repeated as often as it can be within a share of one core."""

    work: Callable[[], None]
    share: float
    least_pause: float
    due: float = 0

    def run_if_due(self) -> None:
        if time.monotonic() >= self.due:
            started = time.thread_time()
            self.work()
            self.due = time.monotonic() + max((time.thread_time() - started) / self.share, self.least_pause)


class HostMonitor:
    def __init__(self, pid: int, journal: Journal) -> None:
        self._journal = journal
        self._tree, self._limits = ProcessTree(pid), Limits(pid)
        self._lock, self._stopped = threading.Lock(), threading.Event()
        self._sampling = Throttled(self._sample, share=_SAMPLING_SHARE, least_pause=_LEAST_PAUSE)
        self._measured = time.monotonic()
        self._on_demand = Throttled(self._sample, share=_SAMPLING_SHARE, least_pause=0)
        self._latest: HostSample | None = None
        self._reading = Throttled(self._note_errors, share=_MEASURING_SHARE, least_pause=0)
        self._open_line = self._suspect_output = b""
        self._suspect_time = 0.0
        self._most = 0  # that the job has held
        self._peak = 0  # that has counted, also between the samples
        self._outside = 0  # what counted against the limit and was not the job's, when sharing was last measured

    def start(self) -> None:
        threading.Thread(target=self._run, daemon=True).start()

    def printed(self, output: bytes) -> None:
        """When the job may have failed, a sample is taken at once, while it still holds its memory."""
        text = self._open_line + output
        self._open_line = text[text.rfind(b"\n") + 1 :][-_LONGEST_ERROR:]
        if has_needle(text):
            self._on_demand.run_if_due()
            with self._lock:
                self._suspect_output = (self._suspect_output + b"\n" + text)[-_LONGEST_ERROR:]
                self._suspect_time = time.time()

    def _note_errors(self) -> None:
        with self._lock:
            output, self._suspect_output = self._suspect_output, b""
            mentions = LogReader("").read(io.BytesIO(output)).mentions if output else []
            for request in {value_of(each.incident.request) for each in mentions if is_about_ram(each.incident)}:
                self._journal.add_sighting(Sighting(self._suspect_time, request))

    def stop(self, exit_code: int) -> bytes:
        """Returns what the file holds, or would hold."""
        self._sample()  # for the kernel's counter
        self._note_errors()
        with self._lock:
            self._stopped.set()
            self._journal.end(exit_code, self._peak)
            return self._journal.contents()

    def _run(self) -> None:
        while not self._stopped.wait(max(self._sampling.due - time.monotonic(), 0)):
            self._sampling.run_if_due()
            self._reading.run_if_due()
            if self._has_grown():
                self._sampling.due = min(self._sampling.due, time.monotonic() + _LEAST_PAUSE)
            if self._can_afford_measuring() or self._is_filling_unseen():
                self._measure()

    def _can_afford_measuring(self) -> bool:
        """With many large workers it takes a good part of a second, which is saved up first."""
        cost = self._tree.bytes_to_walk() / _WALKED_PER_SECOND
        return cost > 0 and time.monotonic() - self._measured > max(cost / _MEASURING_SHARE, 1)

    def _has_grown(self) -> bool:
        """Fast growth is followed closely. That cannot cost much, since only a new record counts."""
        total, record = self._latest.total if self._latest else 0, self._most
        self._most = max(total, record)
        return total > _NOTABLE_GROWTH * record

    def _is_filling_unseen(self) -> bool:
        """A worker that writes to shared pages gets copies, and its total stays the same. Near a limit that matters."""
        limit = self._latest and self._latest.killing_limit
        if not (self._latest and limit) or limit.share < _NEARLY_FULL:
            return False
        return limit.used - self._latest.total - self._outside > _NOTABLE_SHARE * limit.size

    def _measure(self) -> None:
        self._tree.measure_sharing()
        self._measured = time.monotonic()
        self._sample()
        if self._latest and (limit := self._latest.killing_limit):
            self._outside = limit.used - self._latest.total

    def _sample(self) -> None:
        with self._lock:
            if self._stopped.is_set():
                return
            processes, limits = self._tree.sample(), self._limits.sample() | self._tree.rlimits
            now = time.time()
            self._latest = HostSample(time=now, processes=processes, limits=limits, oom_kills=self._limits.oom_kills())
            self._journal.add(self._latest)
            held, data = self._latest.total + self._tree.below_peaks(), self._tree.peak_data() * ("data" in limits)
            self._peak = max(self._peak, self._latest.counted, held, data)
