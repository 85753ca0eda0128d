"""The wrapper's side of `run --record`. The job's side is in recording/, and begins with its sitecustomize."""

import contextlib
import os
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from .kept_programs import SUFFIX, KeptPrograms
from .recording.ranks import rank_folder
from .recording.settings import Settings

_STARTUP = str(Path(__file__).with_name("recording") / "startup")
_SETTLE_SECONDS = 2  # A younger file may still be being written.
_MOST_NOTES = 10


class Injection:
    """XLA dumps many files for each program. So it dumps to a local scratch folder, and only the programs move on."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._programs = folder, KeptPrograms()
        self._settings: Settings | None = None
        self._faults: dict[str, None] = {}

    def environment(self, base: Mapping[str, str]) -> dict[str, str]:
        """The variables to add to the job's."""
        try:
            scratch = tempfile.mkdtemp(prefix="tb-memplugin-")
        except OSError as error:
            self._faults[f"Nothing was recorded: {error.strerror or error}."] = None
            return {}
        self._settings = Settings(str(self._folder.absolute()), scratch, rank_folder(base))
        path = os.pathsep.join(filter(None, (_STARTUP, base.get("PYTHONPATH"))))
        return {"PYTHONPATH": path} | self._settings.as_environment()

    def sweep(self) -> None:
        self._collect(written_before=time.time() - _SETTLE_SECONDS)

    def close(self) -> list[str]:
        """Sentences for the user. Call it when the job has ended."""
        if not self._settings:
            return list(self._faults)
        self._collect(written_before=float("inf"))
        notes: Counter[str] = Counter()
        with contextlib.suppress(OSError):
            notes.update(self._settings.notes.read_text("utf-8", "replace").splitlines())
        shutil.rmtree(self._settings.scratch, ignore_errors=True)
        sentences = [note + f" ({count:,} processes)" * (count > 1) for note, count in notes.most_common(_MOST_NOTES)]
        if removed := self._programs.removed:
            sentences.append(
                f"Of {self._programs.added:,} XLA programs, the {removed:,} that need the least memory were removed."
            )
        if not (sentences or self._faults or self._has_recording()):
            sentences.append(
                "Nothing was recorded. No Python of the job used TensorFlow, JAX or PyTorch, or it was killed first."
            )
        return [*sentences, *self._faults]

    def _has_recording(self) -> bool:
        endings = (".xplane.pb", ".pt.trace.json.gz", ".pickle", SUFFIX)
        return any(name.endswith(endings) for _, _, names in os.walk(self._folder) for name in names)

    def _collect(self, written_before: float) -> None:
        if not self._settings:
            return
        for parent, _, names in os.walk(self._settings.scratch, topdown=False):
            if not (inside := Path(parent).relative_to(self._settings.scratch).parts):
                continue
            rank, _, process = inside[0].rpartition("-")
            for path in (Path(parent, name) for name in sorted(names)):
                with contextlib.suppress(OSError):
                    if path.stat().st_mtime < written_before:
                        if path.name.endswith(SUFFIX):
                            self._keep(path.read_bytes(), rank, process)
                        path.unlink()
            with contextlib.suppress(OSError):  # XLA makes a folder again when it needs it.
                if os.stat(parent).st_mtime < written_before - 60:
                    os.rmdir(parent)

    def _keep(self, program: bytes, rank: str, process: str) -> None:
        try:
            self._programs.add(program, self._folder / rank / "xla", process)
        except OSError as error:
            self._faults[f"Some XLA programs could not be stored: {error.strerror or error}."] = None
