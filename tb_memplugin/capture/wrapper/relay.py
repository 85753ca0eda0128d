"""The detour of the job's standard error, through a pipe or through a terminal like the user's."""

import os
import select
from collections.abc import Callable

from .terminal import InnerTerminal

STDOUT, STDERR = 1, 2
_MOST_BUFFERED = 1 << 20  # more than any pipe or terminal holds
_QUIET_SECONDS = 0.05

Listener = Callable[[bytes], None]


class Relay:
    def __init__(self) -> None:
        # Two streams that end in one place share one channel. Otherwise they would get out of order.
        self.is_shared = os.path.sameopenfile(STDOUT, STDERR)
        self._terminal = InnerTerminal(STDERR) if os.isatty(STDERR) else None
        self._source, self.jobs_end = self._terminal.ends if self._terminal else os.pipe()
        self._flowing = True

    def flow(self, listen: Listener, job: int, until: int | None = None) -> None:
        """Relays until that descriptor can be read or, without one, until the last writer has gone."""
        while self._flowing or until is not None:
            terminal = self._terminal if self._flowing else None
            keys = terminal.keys_to_wait_for() if terminal else None
            watched = (self._source if self._flowing else None, until, keys)
            timeout = terminal.seconds_to_next_look if terminal else None
            ready = select.select([each for each in watched if each is not None], [], [], timeout)[0]
            if terminal:
                terminal.keep_alike(job)
            if until in ready:
                return
            if self._source in ready:
                self._pass_along(listen)

    def drain(self, listen: Listener) -> None:
        """Relays what the job left in the channel, even if a process in the background keeps adding to it."""
        left = _MOST_BUFFERED
        while self._flowing and left > 0 and select.select([self._source], [], [], _QUIET_SECONDS)[0]:
            left -= self._pass_along(listen)

    def close(self) -> None:
        self._flowing = False
        os.close(self._source)

    def _pass_along(self, listen: Listener) -> int:
        try:
            data = os.read(self._source, 1 << 16)
        except OSError:  # A terminal reports its end this way.
            data = b""
        if not data:
            self.close()
            return 0
        listen(data)
        try:
            view = memoryview(data)
            while view:
                select.select([], [STDERR], [])
                view = view[os.write(STDERR, view) :]
        except BrokenPipeError:  # as after `| head`: the job should learn of it too
            self.close()
        except OSError:
            pass
        return len(data)
