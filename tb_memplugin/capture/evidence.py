"""A folder for what one process leaves behind when it runs out of memory. No fault here may reach the job."""

from __future__ import annotations

import contextlib
import json
import os
import posixpath
import threading
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from ..formats.log.excerpt import Excerpts
from ..memory.sizes import MIB, format_size

DUMP_VARIABLE = "TF_BFC_MEMORY_DUMP"
LARGEST_LOG = 128 * MIB
DUMP_BUDGET, MOST_DUMPS = 128 * MIB, 100  # each for the latest dumps, and again for those of failures
_SWEEP_SECONDS = 0.05
_RANK_VARIABLES = ("RANK", "OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "SLURM_PROCID", "JOB_COMPLETION_INDEX")


def rank_folder(environment: Mapping[str, str]) -> str:
    """The name that tells this process from the other ranks of its job, or "" if it has none."""
    for name in _RANK_VARIABLES:
        if environment.get(name, "").isdecimal():
            return f"rank{environment[name]}"
    with contextlib.suppress(LookupError, TypeError, ValueError):
        task = json.loads(environment["TF_CONFIG"])["task"]
        if str(task["type"]).isalpha():
            return f"{task['type']}{int(task['index'])}"
    return ""


def own_logdir(logdir: str | os.PathLike[str]) -> str:
    """Ranks that shared a folder would mix their series, and every failure would be tried against every profile."""
    return posixpath.join(os.fspath(logdir), rank_folder(os.environ))


class Evidence:
    """The folder is new, so everything that is deleted from it is a dump that was asked for here."""

    def __init__(self, logdir: str | os.PathLike[str], warn: Callable[[str], None]) -> None:
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{int.from_bytes(os.urandom(3), 'big') % 10**6:06}"
        self.folder = Path(own_logdir(logdir), name).expanduser().absolute()
        self.log = self.folder / "oom.log"
        self.text = bytearray()
        self.writable = True
        self._warn, self._excerpts = warn, Excerpts()
        self._pinned: dict[str, int] = {}
        self._dropped = 0
        self._closed, self._lock = threading.Event(), threading.Lock()
        try:
            if "://" in os.fspath(logdir):
                raise OSError("It must be a local folder")
            self.folder.mkdir(parents=True)
        except OSError as error:
            self._give_up(error)

    def dump_setting(self) -> dict[str, str]:
        """Where the user has already chosen a place for dumps, they go there and are never touched."""
        return {DUMP_VARIABLE: str(self.folder / "dump")} if self.writable and DUMP_VARIABLE not in os.environ else {}

    def start(self) -> None:
        threading.Thread(target=self._sweep_until_closed, daemon=True).start()

    def feed(self, output: bytes) -> None:
        if len(self.text) > LARGEST_LOG or not (kept := self._excerpts.feed(output)):
            return
        if b"ran out of memory" in kept:
            self._pin_latest()
        self.text += kept
        if len(self.text) > LARGEST_LOG:
            self._warn(f"{format_size(LARGEST_LOG)} of reports are stored, and later ones will not be.")
        if self.writable:
            try:
                with self.log.open("ab") as file:
                    file.write(kept)
            except OSError as error:
                self._give_up(error)

    def close(self) -> None:
        self.feed(b"\n")
        self._closed.set()
        self._sweep()
        if self._dropped:
            self._warn(f"{self._dropped:,} dumps of retries were removed. Each failure's last ones are kept.")
        with contextlib.suppress(OSError):
            self.folder.rmdir()  # only if nothing went wrong, and it is empty

    def dumps(self) -> list[tuple[int, str, int]]:
        """Microseconds since the epoch, path and size, newest first."""
        found = []
        with contextlib.suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                if entry.name.startswith("dump_") and (stamp := entry.name.rpartition(".")[2]).isdecimal():
                    found.append((int(stamp), entry.path, entry.stat().st_size))
        return sorted(found, reverse=True)

    def _pin_latest(self) -> None:
        with self._lock:
            if len(self._pinned) < MOST_DUMPS and sum(self._pinned.values()) < DUMP_BUDGET:
                self._pinned |= {path: size for _, path, size in self.dumps()[:4]}

    def _sweep_until_closed(self) -> None:
        while not self._closed.wait(_SWEEP_SECONDS):
            self._sweep()

    def _sweep(self) -> None:
        """Each free during a failing request's 10 s of retries writes another dump."""
        with self._lock:
            total = 0
            for count, (_, path, size) in enumerate(d for d in self.dumps() if d[1] not in self._pinned):
                total += size
                if count > 1 and (count >= MOST_DUMPS or total > DUMP_BUDGET):
                    with contextlib.suppress(OSError):
                        os.remove(path)
                        self._dropped += 1

    def _give_up(self, error: OSError) -> None:
        self.writable = False
        self._warn(f"Nothing more can be stored in {self.folder.parent}: {error.strerror or error}. The job goes on.")
