"""Runs a command as if it were not wrapped, while its standard error is also shown to a listener. POSIX only."""

from __future__ import annotations

import contextlib
import ctypes
import fcntl
import os
import resource
import select
import signal
import subprocess
import sys
import termios
from collections.abc import Callable, Mapping, Sequence
from typing import NoReturn

_STDOUT, _STDERR = 1, 2
_PASSED_ON = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGUSR1, signal.SIGUSR2)
_PR_SET_PDEATHSIG = 1
_MOST_BUFFERED = 1 << 20  # more than any pipe or terminal holds


class Job:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self._output, theirs = _terminal_like_ours() if os.isatty(_STDERR) else os.pipe()
        # Two streams that end in one place share one channel. Otherwise they would get out of order.
        shared = os.path.sameopenfile(_STDOUT, _STDERR)
        self._signals: list[int] = []
        self._usual = {number: signal.getsignal(number) for number in (*_PASSED_ON, signal.SIGWINCH)}
        for number, handler in self._usual.items():
            if handler != signal.SIG_IGN:
                signal.signal(number, lambda received, _: self._signals.append(received))
        self._witness = _witness()
        self._process = subprocess.Popen(
            command,
            env=environment,
            stdout=theirs if shared else None,
            stderr=theirs,
            close_fds=False,  # MPI hands over descriptors.
            preexec_fn=_die_with_parent if sys.platform == "linux" else None,
        )
        os.close(theirs)

    def wait(self, listen: Callable[[bytes], None]) -> int:
        """The exit code, or minus the signal that ended it."""
        flowing = True
        while self._process.poll() is None:
            while self._signals:
                self._pass_on(self._signals.pop(0))
            if select.select([self._output] if flowing else [], [], [], 0.02)[0]:
                flowing = self._relay(listen) > 0
        left = _MOST_BUFFERED
        while flowing and left > 0 and select.select([self._output], [], [], 0.05)[0]:
            left -= (size := self._relay(listen))
            flowing = size > 0
        if flowing:  # It left something running in the background, which still needs its output.
            subprocess.Popen(["cat"], stdin=self._output, stdout=_STDERR, stderr=subprocess.DEVNULL)
        self._witness.communicate()
        for number, handler in self._usual.items():
            signal.signal(number, handler)
        return self._process.returncode

    def _relay(self, listen: Callable[[bytes], None]) -> int:
        try:
            data = os.read(self._output, 1 << 16)
        except OSError:  # A terminal reports its end this way.
            return 0
        listen(data)
        try:
            view = memoryview(data)
            while view:
                select.select([], [_STDERR], [])
                view = view[os.write(_STDERR, view) :]
        except BrokenPipeError:  # as after `| head`: the job should learn of it too
            os.close(self._output)
            return 0
        except OSError:
            pass
        return len(data)

    def _pass_on(self, number: int) -> None:
        if number == signal.SIGWINCH:
            with contextlib.suppress(OSError):
                _copy_window_size(self._output)
        else:
            # Ctrl-C and schedulers signal every process, and the job must not get it twice.
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._witness.wait(0.1)
                self._witness = _witness()
                return
        self._process.send_signal(number)


def exit_as(code: int) -> NoReturn:
    """A shell treats a death by signal differently from any exit code, so that is repeated too."""
    if code < 0:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(OSError):  # SIGKILL has no handler to reset
            signal.signal(-code, signal.SIG_DFL)
        os.kill(os.getpid(), -code)
    sys.exit(code if code >= 0 else 128 - code)


def _witness() -> subprocess.Popen[bytes]:
    """An idle process in our group. A signal that ends it was sent to the whole group."""
    return subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def _terminal_like_ours() -> tuple[int, int]:
    """Progress bars and colours appear only on a terminal."""
    ours, theirs = os.openpty()
    settings = termios.tcgetattr(_STDERR)
    settings[1] &= ~termios.OPOST  # The real terminal translates the newlines.
    termios.tcsetattr(theirs, termios.TCSANOW, settings)
    _copy_window_size(ours)
    return ours, theirs


def _copy_window_size(terminal: int) -> None:
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, fcntl.ioctl(_STDERR, termios.TIOCGWINSZ, bytes(8)))


def _die_with_parent() -> None:
    """SIGKILL cannot be passed on, and an orphan would keep the GPU."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
