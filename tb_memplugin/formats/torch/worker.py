"""Reads pickles in a process of their own, under caps on memory and time.

Even without globals, a few bytes of pickle can claim 64 GiB, hash for years or overflow the C stack.
"""

import atexit
import contextlib
import faulthandler
import gc
import io
import os
import pickle
import signal
import sys
import threading
import time
from pathlib import Path
from typing import IO, Any, cast

from ...errors import FormatError
from ...forking import is_safe_to_fork
from ...memory.sizes import GIB, MIB, format_size
from ..allocator_record import AllocatorRecord
from ..children import Fork, Interpreter, send
from .reader import read_devices
from .unpickle import load_plain_data

_RESTARTED_ABOVE = 32 * MIB  # Only ending a process gives all of its memory back.
_idle: dict[int, Interpreter] = {}  # by our process id: a fork must not share its parent's
_lock = threading.Lock()


def most_memory(size: int) -> int:
    return GIB + 32 * size


def most_seconds(size: int) -> int:
    return 3 + size // (4 * MIB)


def read_torch_snapshot(pickled: bytes) -> list[AllocatorRecord]:
    try:
        answer = _ask_fork(pickled) if is_safe_to_fork() else _ask_worker(pickled)
    except OSError, EOFError, pickle.UnpicklingError:
        raise _refusal(len(pickled)) from None
    if isinstance(answer, Exception):
        raise answer
    return cast(list[AllocatorRecord], answer)


def _ask_fork(pickled: bytes) -> object:
    inherited = int(Path("/proc/self/statm").read_text().split()[5]) * os.sysconf("SC_PAGE_SIZE")

    def answer(requests: IO[bytes], answers: IO[bytes]) -> None:
        gc.disable()
        faulthandler.disable()  # A crash is expected of some files, and is no news to print.
        signal.signal(signal.SIGXCPU, signal.SIG_DFL)
        _answer(io.BytesIO(pickled), len(pickled), answers, inherited)

    with contextlib.closing(Fork(answer)) as child:
        return pickle.load(child.answers)


def _ask_worker(pickled: bytes) -> object:
    with _lock:
        worker, answer = _idle.pop(os.getpid(), None), None
        if worker is None or worker.has_ended():
            worker = Interpreter(_serve)
        try:
            send(len(pickled), worker.requests, then=pickled)
            answer = pickle.load(worker.answers)
        finally:
            if answer is None or len(pickled) > _RESTARTED_ABOVE:
                threading.Thread(target=worker.close).start()
            else:
                _idle[os.getpid()] = worker
    return answer


def _refusal(size: int) -> FormatError:
    return FormatError(
        f"Refused: reading it crashed, or took over {format_size(most_memory(size))} or {most_seconds(size)} s. "
        "No real snapshot of this size does, unless the machine is out of RAM."
    )


@atexit.register
def _stop_idle() -> None:
    if worker := _idle.pop(os.getpid(), None):
        worker.close()


class _Incoming(io.RawIOBase):
    """The next bytes of a pipe as a file, so that loading keeps pace with their arrival."""

    def __init__(self, pipe: IO[bytes], size: int) -> None:
        self._pipe, self._left = cast(io.BufferedReader, pipe), size

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._pipe.readinto(memoryview(buffer)[: self._left])
        self._left -= count
        return count


def _serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    """Answers one pickle after another, until `requests` closes."""
    gc.disable()  # Millions of new containers would trigger collections that take longer than the load.
    gc.freeze()
    _widen(requests, answers)
    while True:
        size = pickle.load(requests)
        _answer(io.BufferedReader(_Incoming(requests, size)), size, answers)
        gc.collect()


def _answer(stream: IO[bytes], size: int, pipe: IO[bytes], inherited_bytes: int = 0) -> None:
    _cap(size, inherited_bytes)
    try:
        data = load_plain_data(stream)  # It is freed only after the answer, since that takes a fifth as long.
        answer: object = read_devices(data, size)
    except MemoryError:
        raise
    except Exception as error:
        answer = error
    stream.read()
    send(answer, pipe)


def _widen(*pipes: IO[bytes]) -> None:
    """At the usual 64 KiB, a large file's trip takes a tenth of the whole time."""
    if sys.platform == "linux":
        import fcntl

        with contextlib.suppress(OSError):
            for pipe in pipes:
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, MIB)


def _cap(size: int, inherited_bytes: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    caps = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: int(time.process_time()) + 1 + most_seconds(size),
        resource.RLIMIT_DATA: inherited_bytes + most_memory(size),
    }
    for kind, cap in caps.items():
        with contextlib.suppress(ValueError):  # A lower hard limit stays.
            resource.setrlimit(kind, (cap, resource.getrlimit(kind)[1]))
