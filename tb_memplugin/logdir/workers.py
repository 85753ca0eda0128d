"""Does the slow part of reading in other processes, on all the cores that this one may use."""

import gc
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from ..forking import is_safe_to_fork
from ..memory.sizes import GIB

if TYPE_CHECKING:
    from ..formats.children import Child

# The seconds of work from which workers repay their start.
WORTH_FORKING, WORTH_STARTING = 0.15, 0.8
_MOST_WORKERS = 32  # A container can see far more cores than its quota lets it use.
_MOST_IN_WORK = GIB  # of input at once. Parsing takes several times as much memory.


class Task(NamedTuple):
    """Its work is pickled, and so is the result, which must not be None."""

    work: Callable[[], Any]
    seconds: float  # roughly
    held_bytes: int  # the input that it holds at once


class _Job(NamedTuple):
    work: Callable[[], Any]
    future: Future[Any]  # Its result is None if the work failed


@contextmanager
def in_workers(tasks: dict[str, list[Task]]) -> Iterator[dict[str, Iterator[Any]]]:
    """For each key, the results of its tasks in order. There are none where workers would not be quicker."""
    listed, may_fork = [task for own in tasks.values() for task in own], is_safe_to_fork()
    if (count := _worker_count(listed, WORTH_FORKING if may_fork else WORTH_STARTING)) < 2:
        yield {}
        return
    from ..formats.children import Fork, Interpreter

    jobs = {key: deque(_Job(task.work, Future()) for task in own) for key, own in tasks.items()}
    waiting = deque(job for own in jobs.values() for job in own)
    workers: list[Child] = []
    feeders: list[threading.Thread] = []
    try:
        with suppress(OSError, RuntimeError):  # RAM may be short, or the number of processes limited.
            for _ in range(count):
                workers.append(Fork(_serve) if may_fork else Interpreter(_serve))
            for worker in workers:  # Only now, since a thread forbids further forks.
                feeder = threading.Thread(target=_feed, args=(worker, waiting), daemon=True)
                feeder.start()
                feeders.append(feeder)
        yield {key: _results(own) for key, own in jobs.items()} if feeders else {}
    finally:
        waiting.clear()
        for worker in workers:
            worker.kill()
        for feeder in feeders:
            feeder.join()
        for worker in workers:
            worker.close()


def _worker_count(tasks: list[Task], least_seconds: float) -> int:
    seconds = sum(task.seconds for task in tasks)
    if len(tasks) < 2 or seconds < least_seconds:
        return 0
    by_memory = _MOST_IN_WORK // max(1, *(task.held_bytes for task in tasks))
    by_time = int(2 * seconds / least_seconds)
    return min(_cores(), _MOST_WORKERS, len(tasks), by_memory, by_time)


def _cores() -> int:
    return os.process_cpu_count() or 1


def _feed(worker: Child, waiting: deque[_Job]) -> None:
    """Gives one worker one job after another. Once it has died, the jobs fail at once, so no reader waits for ever."""
    from ..formats.children import send

    is_alive = True
    with suppress(IndexError):  # No job is left.
        while job := waiting.popleft():
            result = None
            if is_alive:
                try:
                    send(job.work, worker.requests)
                    result = pickle.load(worker.answers)
                except Exception:  # Half a message may be left in a pipe, so the worker is not asked again.
                    is_alive = False
            job.future.set_result(result)


def _serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    """Runs in a worker, until `requests` closes."""
    from ..formats.children import send

    for number in (signal.SIGINT, signal.SIGTERM):  # A fork must not run the handlers of the user's script.
        signal.signal(number, signal.SIG_DFL)
    gc.freeze()  # Nor its finalizers.
    while True:
        work = pickle.load(requests)
        try:
            result = work()
        except Exception:
            result = None
        send(result, answers)


def _results(jobs: deque[_Job]) -> Iterator[Any]:
    """Up to the first that failed. The reader then does the rest itself, and meets the fault or gets past it."""
    while jobs and (result := jobs.popleft().future.result()) is not None:
        yield result
