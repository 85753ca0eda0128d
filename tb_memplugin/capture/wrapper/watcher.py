"""The detached process that relays the job's output, and shows the job to an observer."""

import contextlib
import os
import signal
import threading
from collections.abc import Callable
from typing import Protocol

from ..host.proc import is_stopped
from .job import Job
from .relay import Relay
from .signals import GroupWitness, Reports
from .witness import report_signals

_FAULTS = (signal.SIGSEGV, signal.SIGBUS, signal.SIGILL, signal.SIGFPE)  # A real one that is caught repeats for ever.
_POLL_SECONDS = 0.5


class Observer(Protocol):
    """It runs in the watcher. If it raises, the job's output still flows."""

    def started(self, pid: int) -> None: ...

    def printed(self, output: bytes) -> None: ...

    def ended(self, code: int) -> None: ...


class WatcherLine(Reports):
    """The watcher as the stand-in sees it. Its pipe closes once the verdict has been printed."""

    def __init__(self, reports: int, exit_codes: int) -> None:
        super().__init__(reports)
        self._exit_codes = exit_codes

    def tell(self, code: int) -> None:
        with contextlib.suppress(BrokenPipeError):
            os.write(self._exit_codes, b"%d" % code)


def start_watcher(job: Job, relay: Relay, observer: Observer, witness: GroupWitness) -> WatcherLine:
    (reports_out, reports_in), (code_out, code_in), stand_in = os.pipe(), os.pipe(), os.getpid()
    if os.fork():
        os.close(reports_in)
        os.close(code_out)
        relay.close()
        return WatcherLine(reports_out, code_in)
    try:
        os.setsid()
        os.close(code_in)
        report_signals(reports_in)
        signal.pthread_sigmask(signal.SIG_BLOCK, _FAULTS)
        _Watcher(job, stand_in, witness, code_out).watch(relay, observer)
        signal.set_wakeup_fd(-1)
        os.close(reports_in)
        witness.dismiss()
        relay.flow(lambda _: None, job.pid)  # for whatever the job left running in the background
    finally:
        os._exit(0)


class _Watcher:
    def __init__(self, job: Job, stand_in: int, witness: GroupWitness, exit_codes: int) -> None:
        self._job, self._stand_in, self._witness, self._exit_codes = job, stand_in, witness, exit_codes
        self._ended = threading.Event()

    def watch(self, relay: Relay, observer: Observer) -> None:
        listen = _ignoring_errors(observer.printed)
        _ignoring_errors(observer.started)(self._job.pid)
        _ignoring_errors(threading.Thread.start)(threading.Thread(target=self._stop_together, daemon=True))
        relay.flow(listen, self._job.pid, until=self._exit_codes)
        code = self._exit_code()
        self._ended.set()
        relay.drain(listen)
        _ignoring_errors(observer.ended)(code)

    def _exit_code(self) -> int:
        if told := os.read(self._exit_codes, 16):
            return int(told)
        # Without a code, SIGKILL has ended the stand-in. The witness is still there unless the whole group was meant.
        self._witness.catch_up()
        if not self._witness.is_open and self._job.we_lead:
            with contextlib.suppress(OSError):
                os.killpg(self._job.pid, signal.SIGKILL)
        self._job.pass_on(signal.SIGKILL, "process")
        return -signal.SIGKILL

    def _stop_together(self) -> None:
        """SIGSTOP cannot be caught and passed on. And a stand-in must not stay stopped when its job goes on."""
        job_was_stopped = False
        while not self._ended.wait(_POLL_SECONDS):
            job_is_stopped = is_stopped(self._job.pid)
            if is_stopped(self._stand_in) and not job_is_stopped:
                with contextlib.suppress(OSError):
                    if job_was_stopped:
                        os.kill(self._stand_in, signal.SIGCONT)
                    else:
                        os.kill(self._job.pid, signal.SIGSTOP)
            job_was_stopped = job_is_stopped


def _ignoring_errors[Argument](call: Callable[[Argument], None]) -> Callable[[Argument], None]:
    def guarded(argument: Argument) -> None:
        with contextlib.suppress(Exception):
            call(argument)

    return guarded
