"""Child processes that read files for this one.

Each has two pipes of its own and shares nothing else. So when either side dies, the other finds a pipe closed: no
child waits for a parent that was killed, and no parent for the rest of an answer.
"""

import os
import pickle
import signal
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, cast

Serve = Callable[[IO[bytes], IO[bytes]], None]  # what a child runs, given its ends of `requests` and `answers`
# The path is set before any import, since a random.py in the working directory would otherwise be run.
_START = """
import sys
sys.path[:] = sys.argv[1:]
answers, sys.stdout = sys.stdout.buffer, sys.stderr
from {module} import {function} as serve
serve(sys.stdin.buffer, answers)
"""


def send(message: object, pipe: IO[bytes], then: bytes = b"") -> None:
    pickle.dump(message, pipe, protocol=5)
    pipe.write(then)
    pipe.flush()


class Child(ABC):
    requests: IO[bytes]
    answers: IO[bytes]

    @abstractmethod
    def kill(self) -> None:
        """Safe while another thread waits for an answer."""

    @abstractmethod
    def _wait(self) -> None: ...

    def close(self) -> None:
        self.kill()
        for pipe in (self.requests, self.answers):
            with suppress(OSError):
                pipe.close()
        self._wait()


class Fork(Child):
    """Ready at once, but only for a process of which `is_safe_to_fork` holds."""

    def __init__(self, serve: Serve) -> None:
        with ExitStack() as on_failure:
            its_requests, self.requests = map(on_failure.enter_context, _pipe())
            self.answers, its_answers = map(on_failure.enter_context, _pipe())
            self._pid = os.fork()
            on_failure.pop_all()
        if not self._pid:
            try:
                self.requests.close()
                self.answers.close()
                serve(its_requests, its_answers)
            finally:
                os._exit(0)  # The parent's exit handlers and unwritten output are not this process's.
        its_requests.close()
        its_answers.close()

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.kill(self._pid, signal.SIGKILL)

    def _wait(self) -> None:
        with suppress(ChildProcessError):  # A script that ignores SIGCHLD has no child left to wait for.
            os.waitpid(self._pid, 0)


class Interpreter(Child):
    """A new Python that imports `serve` by its name. It does not run the user's script again."""

    def __init__(self, serve: Serve) -> None:
        start = _START.format(module=serve.__module__, function=serve.__name__)
        # -S leaves out the site's start-up hooks, which may print. An editable install is then found by its folder.
        self._process = subprocess.Popen(
            [sys.executable, "-S", "-c", start, *sys.path, Path(__file__).parents[2]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Its threads would forbid a fork, and their buffers would count against a cap on memory.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        )
        self.requests, self.answers = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)

    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def kill(self) -> None:
        self._process.kill()

    def _wait(self) -> None:
        self._process.wait()


def _pipe() -> tuple[IO[bytes], IO[bytes]]:
    reading, writing = os.pipe()
    return open(reading, "rb"), open(writing, "wb")
