"""What `run` costs while it watches a job's RAM."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

HEADER = "| Job | Share of one core | Samples' file |"
SECONDS = 60

# The job itself reads how much processor time the wrapper's three processes take.
JOB = """
import os, sys, time
from tb_memplugin.capture.host.proc import all_pids, identity_of

workers, mib, seconds = map(int, sys.argv[1:])
shared = b"x" * (mib << 20)
end = time.monotonic() + seconds
def work():
    while time.monotonic() < end:
        batch = b"x" * (int.from_bytes(os.urandom(1), "big") << 14)
        time.sleep(0.5)
def used():
    tasks = (f"/proc/{pid}/task/{task}" for pid in wrapper for task in os.listdir(f"/proc/{pid}/task"))
    return sum(int(open(f"{task}/schedstat").read().split()[0]) for task in tasks) / 1e9

parents = {pid: identity.parent for pid in all_pids() if (identity := identity_of(pid))}
wrapper = {os.getppid(), *(pid for pid, parent in parents.items() if parent == os.getppid())} - {os.getpid()}
before = used()
for _ in range(workers):
    if not os.fork():
        work()
        os._exit(0)
work()
samples = os.path.join(os.path.dirname(os.environ["TF_BFC_MEMORY_DUMP"]), "host_memory.jsonl")
print((used() - before) / seconds, os.path.getsize(samples))
"""


def rows(only: str) -> Iterator[list[str]]:
    wrapper = [str(Path(sys.executable).with_name("tb-memplugin")), "run", "--logdir"]
    for workers, mib in ((0, 256), (32, 256), (32, 2048)):
        with tempfile.TemporaryDirectory() as folder:
            job = [sys.executable, "-c", JOB, str(workers), str(mib), str(SECONDS)]
            share, size = map(float, subprocess.check_output([*wrapper, folder, "--", *job]).split())
        yield [f"{mib:,} MiB, shared with {workers} workers", f"{share:.2%}", f"{size / 1024:,.0f} KiB"]
