"""A real interactive shell in a pseudo-terminal."""

import fcntl
import os
import select
import shlex
import signal
import struct
import subprocess
import termios
import time
from pathlib import Path

from .waiting import PATIENCE

PROMPT = "[prompt]"


class Shell:
    def __init__(self, folder: Path) -> None:
        self.terminal, theirs = os.openpty()
        self.resize(30, 123)
        self._unread = ""
        self._process = subprocess.Popen(
            ["bash", "--norc", "--noediting", "-i"],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            cwd=folder,
            env=os.environ | {"PS1": PROMPT, "TERM": "xterm", "HISTFILE": os.devnull, "LESSHISTFILE": "-"},
            start_new_session=True,
            preexec_fn=_take_terminal,
        )
        os.close(theirs)
        self.expect(PROMPT)

    def start(self, command: list[str], rest: str = "") -> None:
        """Types a command, and passes over its echo."""
        self.type(f"{shlex.join(command)} {rest} # typed\n")
        self.expect("# typed\r\n")

    def type(self, keys: str) -> None:
        os.write(self.terminal, keys.encode())

    def expect(self, wanted: str) -> str:
        """What was printed before it."""
        deadline = time.monotonic() + PATIENCE
        while wanted not in self._unread:
            assert time.monotonic() < deadline, f"No {wanted!r} in {self._unread!r}"
            if select.select([self.terminal], [], [], 0.1)[0]:
                self._unread += os.read(self.terminal, 1 << 16).decode(errors="replace")
        before, _, self._unread = self._unread.partition(wanted)
        return before

    def exit_code(self) -> int:
        """Of the command that is running, once the prompt is back."""
        self.expect(PROMPT)
        self.start(["echo"], "$?")
        return int(self.expect(PROMPT))

    def resize(self, rows: int, columns: int) -> None:
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def close(self) -> None:
        os.close(self.terminal)  # which hangs up on the shell and its jobs
        self._process.wait(PATIENCE)


def _take_terminal() -> None:
    """A test runner in the background hands down an ignored SIGINT."""
    fcntl.ioctl(0, termios.TIOCSCTTY)
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)
