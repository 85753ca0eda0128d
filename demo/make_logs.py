"""Writes demo/logs again with the installed TensorFlow. It takes about four minutes, mostly the allocator's waits."""

import gzip
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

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


def run_wrapped(folder: Path) -> None:
    """What `run --record` leaves of the script of that name, without a profile that only repeats the programs."""
    with tempfile.TemporaryDirectory() as scratch:
        wrapper = [str(Path(sys.executable).with_name("tb-memplugin")), "run", "--record", "--logdir"]
        subprocess.run([*wrapper, scratch, "--", sys.executable, str(HERE / f"{folder.name}.py")], check=False)
        shutil.copytree(next(Path(scratch).iterdir()), folder, ignore=shutil.ignore_patterns("plugins"))
    samples = folder / "host_memory.jsonl"
    samples.write_text(samples.read_text().replace(f'"{socket.gethostname()}"', '"host"'))
    for trace in folder.glob("*.pt.trace.json.gz"):
        text = gzip.decompress(trace.read_bytes()).decode().replace(f'"{socket.gethostname()}"', '"host"')
        text = re.sub(r'"/[^"]*/(?=(demo|tb_memplugin)/)', '"', text)
        trace.unlink()
        (folder / f"host_{trace.name.rpartition('_')[2]}").write_bytes(gzip.compress(text.encode(), mtime=0))


def main() -> None:
    logs = HERE / "logs"
    shutil.rmtree(logs, ignore_errors=True)
    # The page lands on the first failure, so that one runs before the others.
    succeeded = [run(FAILURES[0], logs / FAILURES[0])]
    with ThreadPoolExecutor(3) as pool:
        succeeded += pool.map(lambda name: run(name, logs / name), FAILURES[1:])
    if any(succeeded):
        sys.exit("A workload that should run out of memory did not.")
    for batch in ("4", "8"):
        run(FAILURES[0], logs / f"small_batches/{batch}", batch)
    for name in ("deep_scan", "growing_workers", "long_sequences"):
        run_wrapped(logs / name)
    subprocess.run([sys.executable, str(HERE / "tour.py"), str(logs / "tour")], check=True)
    for path in [*logs.rglob("*.xplane.pb"), *logs.rglob("*.log")]:  # The same length keeps a proto whole.
        path.write_bytes(re.sub(rb"/tmp/tmp\w{8}", b"temporary_folder", path.read_bytes()))
    for path in list(logs.rglob(f"*{socket.gethostname()}*")):
        path.rename(path.with_name(path.name.replace(socket.gethostname(), "host")))


if __name__ == "__main__":
    main()
