"""The limits that processes have in common: their cgroup's, the machine's, and the size of /dev/shm."""

import contextlib
import os
import shutil
from pathlib import Path
from typing import NamedTuple

from ...memory.host.samples import Limit, LimitKind
from ...memory.runtime import Supervisor
from .proc import Figures, read

_MACHINE = Figures("MemTotal", "MemAvailable", "SwapTotal", "SwapFree")
_KILLS = Figures("oom_kill")
_NO_LIMIT = 1 << 62  # Version 1 states a number above this.
_SUPERVISORS: dict[str, Supervisor] = {
    "SLURM_JOB_ID": "slurm", "PBS_JOBID": "pbs", "LSB_JOBID": "lsf", "KUBERNETES_SERVICE_HOST": "kubernetes",
}  # fmt: skip


class _Layout(NamedTuple):
    """Where a version of cgroups keeps its figures."""

    mount: str
    limit: str
    usage: str
    kills: str
    cache: Figures  # the pages of files, which the kernel drops before it kills


_VERSION_1 = _Layout(
    "sys/fs/cgroup/memory",
    "memory.limit_in_bytes",
    "memory.usage_in_bytes",
    "memory.oom_control",
    Figures("total_active_file", "total_inactive_file"),
)
_VERSION_2 = _Layout(
    "sys/fs/cgroup", "memory.max", "memory.current", "memory.events", Figures("active_file", "inactive_file")
)


class Limits:
    """Those of one process. `root` is where /proc, /sys and /dev are."""

    def __init__(self, pid: int, root: Path = Path("/")) -> None:
        self._meminfo, self._shared_memory = f"{root}/proc/meminfo", f"{root}/dev/shm"
        self._layout, folders = _cgroups_of(pid, root)
        self._limited = [folder for folder in folders if self._limit_in(folder)]
        counters = (*(f"{folder}/{self._layout.kills}" for folder in folders[:1]), f"{root}/proc/vmstat")
        self._counter = next((path for path in counters if _KILLS.in_file(path)), "")

    def sample(self) -> dict[LimitKind, Limit]:
        limits: dict[LimitKind, Limit] = {}
        machine = _MACHINE.in_file(self._meminfo)
        with contextlib.suppress(KeyError):
            size = machine["MemTotal"] + machine["SwapTotal"]
            limits["machine"] = Limit(size - machine["MemAvailable"] - machine["SwapFree"], size)
        if cgroups := [Limit(self._used_in(f), most) for f in self._limited if (most := self._limit_in(f))]:
            limits["cgroup"] = min(cgroups, key=lambda limit: limit.room)
        with contextlib.suppress(OSError):
            shared = shutil.disk_usage(self._shared_memory)
            limits["shared_memory"] = Limit(shared.used, shared.total)
        return limits

    def oom_kills(self) -> int | None:
        return _KILLS.in_file(self._counter).get("oom_kill")

    def _limit_in(self, folder: Path) -> int | None:
        text = read(f"{folder}/{self._layout.limit}").strip()
        return int(text) if text.isdigit() and int(text) < _NO_LIMIT else None

    def _used_in(self, folder: Path) -> int:
        cache = sum(self._layout.cache.in_file(f"{folder}/memory.stat").values())
        return max(int(read(f"{folder}/{self._layout.usage}") or 0) - cache, 0)


def _cgroups_of(pid: int, root: Path) -> tuple[_Layout, list[Path]]:
    """Its own, and then the enclosing ones. A container sees only some of them, at the top of the mount."""
    lines = (line.split(":", 2) for line in os.fsdecode(read(f"{root}/proc/{pid}/cgroup")).splitlines())
    paths = {controller: path for _, controllers, path in lines for controller in controllers.split(",")}
    layout = _VERSION_1 if "memory" in paths else _VERSION_2
    own = Path(paths.get("memory", paths.get("", "/")).lstrip("/"))
    folders = (root / layout.mount / path for path in (own, *own.parents))
    return layout, [folder for folder in folders if os.path.exists(folder / layout.usage)]


def supervisor() -> Supervisor | None:
    """Who has set the cgroup's limit, as far as the environment shows."""
    named = (name for variable, name in _SUPERVISORS.items() if variable in os.environ)
    return next(named, "docker" if os.path.exists("/.dockerenv") else None)
