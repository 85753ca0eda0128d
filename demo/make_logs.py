"""Writes demo/logs again with the installed TensorFlow. It takes about four minutes, mostly the allocator's waits."""

from __future__ import annotations

import re
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from runner import HERE, run

FAILURES = (
    "batch_too_large",
    "leak",
    "pinned_holes",
    "split_regions",
    "whole_data_set",
    "one_giant_tensor",
    "memory_taken",
)


def main() -> None:
    logs = HERE / "logs"
    shutil.rmtree(logs, ignore_errors=True)
    # The page lands on the first failure, so that one runs before the others.
    succeeded = [run(FAILURES[0], logs / FAILURES[0])]
    with ThreadPoolExecutor(3) as pool:
        succeeded += pool.map(lambda name: run(name, logs / name), FAILURES[1:])
    if any(succeeded):
        sys.exit("A workload that should run out of memory did not.")
    subprocess.run([sys.executable, str(HERE / "tour.py"), str(logs / "tour")], check=True)
    for path in [*logs.rglob("*.xplane.pb"), *logs.rglob("*.log")]:  # The same length keeps a proto whole.
        path.write_bytes(re.sub(rb"/tmp/tmp\w{8}", b"temporary_folder", path.read_bytes()))
    for path in list(logs.rglob(f"*{socket.gethostname()}*")):
        path.rename(path.with_name(path.name.replace(socket.gethostname(), "host")))


if __name__ == "__main__":
    main()
