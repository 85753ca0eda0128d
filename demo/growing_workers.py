"""A job whose workers keep every batch that they have made, until one is refused more RAM."""

# The demo's logs cite this file's lines. If they move, run make_logs.py.

import multiprocessing
import resource
import time


def load(worker: int) -> None:
    seen = []
    while True:
        seen.append(bytes([worker + 1]) * (2 << 20))
        time.sleep(0.03)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (768 << 20, 768 << 20))  # a small machine
    data_set = b"x" * (400 << 20)
    with multiprocessing.get_context("fork").Pool(4) as pool:
        next(pool.imap_unordered(load, range(4)))
