"""Long work shares one interpreter with every request of every tab, and lets them go first."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_PAUSE, LEAST_WORK = 0.1, 0.01
_answering: set[int] = set()
_local = threading.local()


@contextmanager
def answering() -> Iterator[None]:
    _answering.add(threading.get_ident())
    try:
        yield
    finally:
        _answering.discard(threading.get_ident())


def give_way(_: object = None) -> None:
    """Called often by long work. Without it, a request would wait 5 ms each time it touched numpy or a file."""
    _answering.discard(threading.get_ident())  # A request that calls this has turned out to be long work.
    now = time.monotonic()
    if _answering and now > getattr(_local, "resumed", 0) + LEAST_WORK:
        while _answering and time.monotonic() < now + LONGEST_PAUSE:
            time.sleep(0.002)
        _local.resumed = time.monotonic()
