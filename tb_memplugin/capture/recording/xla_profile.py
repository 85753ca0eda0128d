"""A profile of TensorFlow or JAX, within a bound.

Their profiler holds its events in RAM, and tells how many only when it stops. So the growth of the process says when to
stop it and look. If the growth turns out to be the job's own, recording goes on in a new profile.
"""

from __future__ import annotations

import os
import socket
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from .lifetime import Recording
from .output import Output, unique_name
from .xla_frameworks import Gauge, XlaFramework

_TICK_SECONDS = 0.1
_CUT_MARK = b"\xd0\xb5\x03\x01"  # sets XSpace's field 7002, which other readers pass over
_TOUCHED_PER_PEAK = 2  # the RAM that a pool on the host comes to take, with its holes
_RAM_PER_BYTE, _MOST_RAM_PER_BYTE = 4, 32  # of the profile, while the profiler holds it
_FASTEST_GROWTH = 200 << 20  # bytes a second. Any more is the job's.
_IDLE_SHARE = 1 / 16  # what counts of the growth while no device allocates, as when the job compiles or loads data


class XlaProfile(Recording):
    def __init__(self, output: Output, framework: XlaFramework) -> None:
        super().__init__(output)
        self.written: list[Path] = []
        self._framework, self._left = framework, output.limit
        self._stop_profiler: Callable[[], bytes] | None = None
        self._gauges: dict[str, Gauge] | None = None
        self._readings: deque[object] = deque(maxlen=6)
        self._new_session = framework.profiler().ProfilerSession  # as it is before it is hooked
        self._give_way_to(framework.profiler(), "ProfilerSession", "start_server")

    def write_at_first_failure(self) -> None:
        """A job that catches the error may then hang, and be killed."""

        def write(_: BaseException) -> None:
            hook.remove()
            self._guarded(self._next_profile)

        hook = self._framework.on_failure(write)
        self._undo.append(hook.remove)

    def _start(self) -> None:
        self._start_profiler()
        if self._framework.profiles_allocations():
            self._repeat(lambda: self._guarded(self._tick), _TICK_SECONDS)

    def _start_profiler(self) -> None:
        start = partial(self._framework.start_profiler, self._new_session)
        # A profile of any length has all compiled programs. Without allocations, one of no length is enough.
        self._stop_profiler = start() if self._framework.profiles_allocations() else lambda: start()()
        self._growth, self._held = _Growth(self._host_pool_bytes(self._read_gauges())), 0.0

    def _tick(self) -> None:
        if self._gauges is None and self._framework.is_initialised():
            self._gauges = self._framework.gauges()
        self._readings.append(latest := self._read_gauges())
        is_idle = self._gauges and all(reading == self._readings[0] for reading in self._readings)
        self._held += self._growth.since_last_time(self._host_pool_bytes(latest)) * (_IDLE_SHARE if is_idle else 1)
        if self._held > self._left * _RAM_PER_BYTE:
            self._next_profile()

    def _read_gauges(self) -> dict[str, dict[str, int]]:
        return {name: gauge() for name, gauge in (self._gauges or {}).items()}

    def _host_pool_bytes(self, readings: dict[str, dict[str, int]]) -> int:
        peak = self._framework.current_and_peak[1]
        return _TOUCHED_PER_PEAK * sum(each.get(peak, 0) for name, each in readings.items() if name.startswith("CPU"))

    def _next_profile(self) -> None:
        if not self._started:
            return
        self._stop(_CUT_MARK)
        if self._left > self._output.limit / 2:
            self._start_profiler()
        else:
            self._end_at_bound()

    def _stop(self, mark: bytes = b"") -> None:
        stop, self._stop_profiler = self._stop_profiler, None
        if stop is None:
            return
        profile = stop()
        has_allocations = b"MemoryAllocation" in profile
        if has_allocations or not self._gauges:  # A start-up that allocates nothing uses up nothing.
            held = min(self._held, len(profile) * _MOST_RAM_PER_BYTE)
            self._left -= max(len(profile), int(held / _RAM_PER_BYTE))
        # One profile is kept even without allocations: it holds the programs, and its reader says why it is empty.
        if has_allocations or (not self.written and (self._over or self._left <= self._output.limit / 2)):
            name = f"plugins/profile/{unique_name()}/{socket.gethostname()}.xplane.pb"
            self.written.append(self._output.write(name, profile + mark))


class _Growth:
    """How far the process's own memory has risen above its lowest, leaving out what a pool in RAM has gained."""

    def __init__(self, pool_bytes: int) -> None:
        self._lowest, self._highest_rise, self._time = _own_memory(), 0.0, time.monotonic()
        self._first_pool_bytes = pool_bytes

    def since_last_time(self, pool_bytes: int) -> float:
        memory, now = _own_memory(), time.monotonic()
        self._lowest = min(self._lowest, memory)
        growth = max(memory - self._lowest - self._highest_rise - max(pool_bytes - self._first_pool_bytes, 0), 0)
        most, self._time = (now - self._time) * _FASTEST_GROWTH, now
        self._highest_rise += growth
        return min(growth, most)


def _own_memory() -> float:
    try:
        _, resident, of_files, *_ = Path("/proc/self/statm").read_bytes().split()
    except OSError:  # Outside Linux, suppose that all work makes events.
        return time.process_time() * _FASTEST_GROWTH / 4
    return (int(resident) - int(of_files)) * os.sysconf("SC_PAGE_SIZE")
