"""Runs a workload under real TensorFlow, and leaves in a folder what a user would have."""

import os
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
LIMITS_MIB = {"memory_taken": 8192, "leak": 64}
DEFAULT_LIMIT_MIB = 128


def run(name: str, folder: Path, fix: str = "") -> bool:
    """Whether it ran to its end. The fix "higher_limit" gives it eight times the memory."""
    folder.mkdir(parents=True, exist_ok=True)
    limit = LIMITS_MIB.get(name, DEFAULT_LIMIT_MIB) * (8 if fix == "higher_limit" else 1)
    settings = {
        "TF_CPU_ALLOCATOR_USE_BFC": "true",
        "TF_ENABLE_ONEDNN_OPTS": "0",
        "TF_CPP_MIN_LOG_LEVEL": "0",
        "TF_CPU_BFC_MEM_LIMIT_IN_MB": str(limit),
        "TF_BFC_MEMORY_DUMP": str(folder / "dump"),
        # The same allocations in the same order on any machine
        "TF_NUM_INTEROP_THREADS": "1",
        "TF_NUM_INTRAOP_THREADS": "1",
    }
    command = [sys.executable, str(HERE / "workloads.py"), name, str(folder), fix]
    done = subprocess.run(command, env=os.environ | settings, stderr=subprocess.PIPE, text=True, check=False)
    # Tracebacks name this machine's folders.
    log = re.sub(r'/[^\s"]*/(?=site-packages/)', "", done.stderr).replace(f"{HERE.parent}/", "")
    (folder / "stderr.log").write_text(log.replace(str(folder), folder.name).replace(sys.base_prefix, "python"))
    return done.returncode == 0
