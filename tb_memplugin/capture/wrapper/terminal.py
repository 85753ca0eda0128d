"""The terminal that the job writes to. Progress bars and colours appear only on one.

The job still reads from the user's terminal, so the two are kept alike: the size goes inwards, and the modes outwards.
"""

import contextlib
import fcntl
import os
import select
import signal
import termios
from typing import Any

_OUTPUT_FLAGS, _LOCAL_FLAGS = 1, 3  # in the list of a terminal's modes
_NO_SIZE = bytes(8)


class InnerTerminal:
    def __init__(self, outer: int) -> None:
        self._outer = outer
        self.ends = self._master, slave = os.openpty()
        self._name = os.ttyname(slave)
        modes = termios.tcgetattr(outer)
        self._translates = modes[_OUTPUT_FLAGS] & termios.OPOST
        modes[_OUTPUT_FLAGS] &= ~termios.OPOST  # The outer one translates the newlines.
        termios.tcsetattr(slave, termios.TCSANOW, modes)
        self._modes: list[Any] = termios.tcgetattr(slave)
        self._copy_size()

    @property
    def seconds_to_next_look(self) -> float:
        """Nothing announces a change of size or modes. A program that reads single keys must not feel slow."""
        return 0.3 if self._modes[_LOCAL_FLAGS] & termios.ICANON else 0.03

    def keep_alike(self, job: int) -> None:
        """Call it before relaying output, which may rely on new modes."""
        with contextlib.suppress(OSError, termios.error):
            self._copy_modes()
            if self._copy_size():  # The job was told of the new size before it could read it here.
                os.killpg(os.getpgid(job), signal.SIGWINCH)
            if self.keys_to_wait_for() is not None and select.select([self._outer], [], [], 0)[0]:
                os.write(self._master, os.read(self._outer, 1024))

    def keys_to_wait_for(self) -> int | None:
        """The outer terminal, while a program waits for a key on the inner one. Pagers read from standard error."""
        if self._modes[_LOCAL_FLAGS] & termios.ICANON:
            return None
        try:
            slave = os.open(self._name, os.O_RDONLY | os.O_NONBLOCK | os.O_NOCTTY)
            try:
                os.read(slave, 0)
            finally:
                os.close(slave)
        except BlockingIOError:  # Linux refuses even an empty read while another reader waits.
            return self._outer
        except OSError:
            pass
        return None

    def _copy_modes(self) -> None:
        """curses sets them on standard output, and expects them to hold for standard input."""
        if (modes := termios.tcgetattr(self._master)) != self._modes:
            self._modes, outer = modes, list(modes)
            outer[_OUTPUT_FLAGS] ^= self._translates  # Exactly one of the two must translate.
            termios.tcsetattr(self._outer, termios.TCSANOW, outer)

    def _copy_size(self) -> bool:
        """Whether it has changed."""
        size = fcntl.ioctl(self._outer, termios.TIOCGWINSZ, _NO_SIZE)
        if size == fcntl.ioctl(self._master, termios.TIOCGWINSZ, _NO_SIZE):
            return False
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, size)
        return True
