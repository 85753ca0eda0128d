"""Lets requests go before long work, such as indexing or a replay.

Both run in one interpreter. Without a pause, a request would wait 5 ms for the GIL each time it touched numpy or a
file.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_PAUSE_SECONDS = 0.1
LEAST_WORK_SECONDS = 0.01  # between two pauses, so that a stream of requests cannot stop the work
_request_threads: set[int] = set()
_this_thread = threading.local()


@contextmanager
def request_in_progress() -> Iterator[None]:
    _request_threads.add(threading.get_ident())
    try:
        yield
    finally:
        _request_threads.discard(threading.get_ident())


def pause_for_requests(_progress: object = None) -> None:
    """Long work calls this often. A request that calls it has turned out to be long work itself."""
    _request_threads.discard(threading.get_ident())
    now = time.monotonic()
    if _request_threads and now > getattr(_this_thread, "resumed", 0) + LEAST_WORK_SECONDS:
        while _request_threads and time.monotonic() < now + LONGEST_PAUSE_SECONDS:
            time.sleep(0.002)
        _this_thread.resumed = time.monotonic()
