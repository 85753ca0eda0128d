"""Starts the job, and treats it as the process that the caller started."""

import contextlib
import ctypes
import errno
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from .signals import Audience

_PR_SET_PDEATHSIG = 1


class Job:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str], output: int, shared: bool) -> None:
        """`output` becomes its standard error and, if `shared`, its standard output.

        All signals stay blocked in this process, which must catch them next.
        """
        self.we_lead = os.getpgrp() == os.getpid()
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())

        def prepare() -> None:
            if sys.platform == "linux":  # SIGKILL cannot be passed on, and an orphan would keep the GPU.
                ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)

        def start(*arguments: str) -> subprocess.Popen[bytes]:
            stdout = output if shared else None
            # Descriptors stay open, since MPI hands some over.
            return subprocess.Popen(
                arguments, env=environment, stdout=stdout, stderr=output, close_fds=False, preexec_fn=prepare
            )

        try:
            self._process = start(*command)
        except OSError as error:
            if error.errno != errno.ENOEXEC:
                raise
            self._process = start("/bin/sh", shutil.which(command[0]) or command[0], *command[1:])  # as a shell does
        self.pid = self._process.pid

    @property
    def took_over_group(self) -> bool:
        """Whether it made a group of its own, as `timeout` does, where bare it would already have led ours.

        That group then stands for ours.
        """
        with contextlib.suppress(OSError):
            return self.we_lead and os.getpgid(self.pid) == self.pid
        return False

    def pass_on(self, number: int, audience: Audience) -> None:
        with contextlib.suppress(OSError):
            if audience == "process":
                os.kill(self.pid, number)
            elif audience == "group" and self.took_over_group:
                os.killpg(self.pid, number)

    def give_terminal(self) -> bool:
        """Whether its group was now brought to the foreground, in place of ours."""
        if not (self.took_over_group and _move_foreground(os.getpgrp(), self.pid)):
            return False
        self.pass_on(signal.SIGCONT, "group")  # It was stopped if it has read from the terminal meanwhile.
        return True

    def take_terminal_back(self) -> None:
        _move_foreground(self.pid, os.getpgrp())


def _move_foreground(old: int, new: int) -> bool:
    with contextlib.suppress(OSError), open("/dev/tty", "rb", buffering=0) as terminal, _blocked(signal.SIGTTOU):
        if os.tcgetpgrp(terminal.fileno()) == old:
            os.tcsetpgrp(terminal.fileno(), new)
            return True
    return False


@contextmanager
def _blocked(number: int) -> Iterator[None]:
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [number])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
