"""The process that the caller started, and takes for the job."""

import contextlib
import os
import resource
import select
import signal
import sys
import time
from collections.abc import Mapping, Sequence
from typing import NoReturn

from .job import Job
from .relay import STDERR, Relay
from .signals import TOGETHER, GroupWitness, Reports, Signals
from .watcher import Observer, start_watcher

_TERMINAL_STOPS = (signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU)
_POLL_SECONDS = 0.5  # Nothing announces that a process has changed its group.
_STALLED_SECONDS = 1.0


def run_wrapped(command: Sequence[str], environment: Mapping[str, str], observer: Observer) -> NoReturn:
    """Ends as the job ends, once the observer has finished printing. Raises OSError if the job cannot start."""
    # If a standard stream is closed, one of our pipes would take its number.
    _redirect_to_null(*(number for number, stream in enumerate((sys.stdin, sys.stdout, sys.stderr)) if stream is None))
    witness, relay = GroupWitness(command), Relay()
    job = Job(command, environment, relay.jobs_end, relay.is_shared)
    os.close(relay.jobs_end)
    _redirect_to_null(0, 1)  # When the job closes one, the other end of the pipe must notice.
    watcher = start_watcher(job, relay, observer, witness)
    signals = Signals(witness, watcher)

    code = _follow(job, signals)
    job.take_terminal_back()
    watcher.tell(code)
    _wait_for_verdict(watcher, signals)
    _exit_as(code)


def _redirect_to_null(*descriptors: int) -> None:
    for descriptor in descriptors:
        if (nothing := os.open(os.devnull, os.O_RDWR)) != descriptor:
            os.dup2(nothing, descriptor)
            os.close(nothing)


def _follow(job: Job, signals: Signals) -> int:
    """The job's exit code, or minus the signal that ended it."""
    pause = 0.01
    while True:
        pause = min(1.2 * pause, _POLL_SECONDS)  # A job that makes a group usually does so at once.
        # As a container's first process, this one also inherits orphans, which must be waited for.
        pid, status = os.waitpid(-1, os.WNOHANG | os.WUNTRACED)
        if pid == job.pid and not os.WIFSTOPPED(status):
            return os.waitstatus_to_exitcode(status)
        was_only_in_background = job.give_terminal()
        if pid == job.pid and os.WSTOPSIG(status) in _TERMINAL_STOPS and not was_only_in_background:
            _stop_too(job, os.WSTOPSIG(status))
        for number, audience in signals.wait(0 if pid else pause):
            job.pass_on(number, audience)


def _stop_too(job: Job, number: int) -> None:
    """The shell gives its prompt back only when all that it started has stopped."""
    time.sleep(TOGETHER)  # for the job's last output to be relayed
    handler = signal.signal(number, signal.SIG_DFL)
    os.kill(0 if job.took_over_group else os.getpid(), number)
    signal.signal(number, handler)


def _wait_for_verdict(watcher: Reports, signals: Signals) -> None:
    """If nobody reads the output, or the user will not wait, the watcher finishes in the background."""
    ended = flowed = time.monotonic()
    while watcher.is_open and time.monotonic() - flowed < _STALLED_SECONDS:
        numbers = {number for number, _ in signals.wait(TOGETHER)}
        if numbers & {signal.SIGINT, signal.SIGTERM} and time.monotonic() - ended > 3 * TOGETHER:
            return  # An earlier one was meant for the job.
        if select.select([], [STDERR], [], 0)[1]:
            flowed = time.monotonic()


def _exit_as(code: int) -> NoReturn:
    """A shell treats a death by signal differently from any exit code, so that is repeated too."""
    if code < 0:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(OSError):  # SIGKILL has no handler to reset
            signal.signal(-code, signal.SIG_DFL)
        os.kill(os.getpid(), -code)
    sys.exit(code if code >= 0 else 128 - code)
