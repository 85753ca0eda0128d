"""Tells whom a signal was sent to, so that the job gets each exactly once.

A process cannot see whether a signal was meant for it alone, for its group (Ctrl-C, `kill %1`) or for every process of
the job (Slurm, systemd). So two others report what they get: one in the group, and one outside it.
"""

import contextlib
import os
import select
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Iterator, Sequence
from typing import IO, Literal, cast

from . import witness

Audience = Literal["process", "group", "everyone"]

TOGETHER = 0.1  # seconds within which a sender has reached all the processes that it is going to
_LONGEST_REPLY = 1.0


class Reports:
    """The signals that a process has reported on a pipe."""

    def __init__(self, pipe: int) -> None:
        self.pipe = pipe
        self.is_open = True
        self._last_seen: dict[int, float] = {}

    def read(self, timeout: float = 0) -> bytes:
        if not (self.is_open and select.select([self.pipe], [], [], timeout)[0]):
            return b""
        numbers = os.read(self.pipe, 4096)
        self.is_open = bool(numbers)
        self._last_seen |= dict.fromkeys(numbers, time.monotonic())
        return numbers

    def saw(self, number: int, when: float) -> bool:
        return self._last_seen.get(number, -1) >= when - TOGETHER


class GroupWitness(Reports):
    def __init__(self, command: Sequence[str]) -> None:
        # With the job's command among its arguments, `pkill -f` picks it exactly when it picks the job.
        arguments = [sys.executable, "-I", "-S", witness.__file__, *command]
        ours, theirs = os.pipe()
        self._process = subprocess.Popen(
            arguments, bufsize=0, stdin=subprocess.PIPE, stdout=theirs, stderr=subprocess.DEVNULL, pass_fds=[ours]
        )
        os.close(theirs)
        self._pings = cast(IO[bytes], self._process.stdin)
        super().__init__(ours)
        self.catch_up()

    def catch_up(self) -> None:
        """On a busy machine it may not yet have run since a signal came."""
        with contextlib.suppress(BrokenPipeError):
            self._pings.write(witness.PING)
        while (numbers := self.read(_LONGEST_REPLY)) and witness.PING not in numbers:
            pass

    def dismiss(self) -> None:
        """It ends once every process that has this object has dismissed it, or has ended."""
        self._pings.close()


class Signals:
    """Catches all signals of this process."""

    def __init__(self, in_group: GroupWitness, outside: Reports) -> None:
        theirs, ours = os.pipe()
        self._own, self._in_group, self._outside = Reports(theirs), in_group, outside
        self._waiting: deque[tuple[int, float]] = deque()
        witness.report_signals(ours)

    def wait(self, timeout: float) -> Iterator[tuple[int, Audience]]:
        """Yields the signals whose audience has become known. It returns early when a child ends or stops."""
        if self._waiting:
            timeout = min(timeout, max(self._waiting[0][1] + TOGETHER - time.monotonic(), 0))
        reports = [each for each in (self._own, self._in_group, self._outside) if each.is_open]
        select.select([each.pipe for each in reports], [], [], timeout)
        self._waiting += ((number, time.monotonic()) for number in self._own.read() if number != signal.SIGCHLD)
        self._in_group.read()
        self._outside.read()
        while self._waiting and self._waiting[0][1] + TOGETHER <= time.monotonic():
            number, when = self._waiting.popleft()
            self._in_group.catch_up()
            if not self._in_group.saw(number, when):
                yield number, "process"
            else:
                yield number, "everyone" if self._outside.saw(number, when) else "group"
