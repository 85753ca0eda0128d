"""The incremental index: which files there are and what each held when it was last read."""

from __future__ import annotations

import importlib
import logging
import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from ..errors import MempluginError
from ..formats.kinds import Kind
from .cache import Cache
from .contents import Contents
from .files import File, Paths, Problem, discover, reason
from .readers import Context, Reader

Topic = Literal["memory", "timeline", "series", "model"]
ALL_TOPICS: tuple[Topic, ...] = ("memory", "timeline", "series", "model")
_FOREIGN = (
    "Not a memory dump, log, event file, profile, PyTorch snapshot or SavedModel. If it is text, save it as UTF-8, "
    "or as UTF-16 with a byte order mark. If it is compressed, unpack it."
)


class Stage(NamedTuple):
    kind: Kind
    reader: str  # imported when the first such file is met: most logdirs need only a few formats
    topics: tuple[Topic, ...]


# Small and urgent first, so that a failure is explained while large event files still load.
STAGES = {
    "dumps": Stage("dump", "readers.DumpReader", ("memory", "timeline")),
    "logs": Stage("log", "readers.TextReader", ("memory", "timeline")),
    "PyTorch snapshots": Stage("torch", "readers.TorchReader", ("memory", "timeline")),
    "profiles": Stage("profile", "readers.ProfileReader", ("memory", "timeline")),
    "events": Stage("events", "event_readers.EventReader", ("memory", "series", "model")),
    "dumps in events": Stage("events", "event_readers.EventDumpReader", ("memory",)),
    "SavedModels": Stage("saved_model", "event_readers.SavedModelReader", ("model",)),
    "debug options": Stage("debug_options", "event_readers.DebugOptionsReader", ("model",)),
    "graphs": Stage("events", "event_readers.EventGraphReader", ("model",)),
}


@dataclass(frozen=True)
class Progress:
    stage: str
    done: int
    total: int


class Entry(NamedTuple):
    file: File
    contents: Contents
    reader: Reader | None


class Index:
    """One thread refreshes at a time. Others read meanwhile, and see each file whole or not at all."""

    def __init__(self, paths: Paths) -> None:
        self.paths = paths
        self.cache = Cache()
        self.progress: Progress | None = None
        self.versions: defaultdict[str, int] = defaultdict(int)  # per stage, how often its contents changed
        self._entries: dict[str, dict[str, Entry]] = {stage: {} for stage in STAGES}
        self._kinds: dict[File, Kind | None] = {}
        self._unread: list[Problem] = []
        self._lock = threading.Lock()
        self._on_progress: Callable[[Progress], None] = lambda _: None

    def entries(self, stage: str) -> list[Entry]:
        return [entry for _, entry in sorted(self._entries[stage].copy().items())]

    def entries_of(self, topic: Topic) -> Iterator[Entry]:
        return (entry for name, stage in STAGES.items() if topic in stage.topics for entry in self.entries(name))

    def version(self, topic: Topic) -> int:
        return sum(self.versions[name] for name, stage in STAGES.items() if topic in stage.topics)

    def problems(self, *topics: Topic) -> list[Problem]:
        entries = (entry for topic in topics for entry in self.entries_of(topic))
        found = (Problem(entry.file.path, message) for entry in entries for message in entry.contents.problems)
        return list(dict.fromkeys((*self._unread, *found)))

    def insert(self, stage: str, file: File, contents: Contents) -> None:
        """Adds something that has no path to find it by, such as standard input."""
        self._entries[stage][file.path] = Entry(file, contents, None)
        self.versions[stage] += 1

    def refresh(self, topics: Collection[Topic], on_progress: Callable[[Progress], None] | None = None) -> None:
        with self._lock:
            self._on_progress = on_progress or (lambda _: None)
            try:
                self._report(Progress("Listing files", 0, 0))
                files = self._classify()
                for name, stage in STAGES.items():
                    if any(topic in topics for topic in stage.topics):
                        self._refresh_stage(name, files[stage.kind])
            finally:
                self.progress = None

    def _classify(self) -> defaultdict[Kind | None, dict[str, File]]:
        unread: list[Problem] = []
        kinds: dict[File, Kind | None] = {}
        files: defaultdict[Kind | None, dict[str, File]] = defaultdict(dict)
        for file in discover(self.paths, unread.append):
            try:
                kinds[file] = self._kinds[file] if file in self._kinds else file.kind()
            except OSError as error:
                unread.append(Problem(file.path, reason(error)))
                continue
            files[kinds[file]][file.path] = file
            if file.named and kinds[file] is None:
                unread.append(Problem(file.path, _FOREIGN if file.size else "The file is empty."))
        self._kinds, self._unread = kinds, unread
        return files

    def _refresh_stage(self, name: str, files: dict[str, File]) -> None:
        entries = self._entries[name]
        for path in [path for path, entry in entries.items() if entry.reader and path not in files]:
            del entries[path]
            self.versions[name] += 1
        changed = [file for path, file in files.items() if path not in entries or entries[path].file != file]
        total, done = sum(file.size for file in changed), 0
        for file in changed:
            self._report(Progress(f"Reading {name}", done, total))
            known = entries.get(file.path)
            reader = (known and known.reader) or self._new_reader(name)
            entries[file.path] = self._read(reader, file)
            self.versions[name] += 1
            done += file.size

    def _read(self, reader: Reader, file: File) -> Entry:
        """A file that fails is a listed problem, whatever the fault, and the rest still loads."""
        try:
            return Entry(file, reader.read(file), reader)
        except MempluginError as error:
            message = str(error)
        except OSError as error:  # It may pass, so the file is tried again at the next refresh.
            message, file = reason(error), replace(file, version=())
        except Exception as error:
            logging.getLogger(__name__).debug("Reading %s failed", file.path, exc_info=True)
            message = f"It could not be read: {type(error).__name__}: {error}"
        return Entry(file, Contents(problems=[message]), type(reader)(reader.context))

    def _new_reader(self, stage: str) -> Reader:
        module, name = STAGES[stage].reader.split(".")
        reader: type[Reader] = getattr(importlib.import_module(f"{__package__}.{module}"), name)
        return reader(Context(self.cache, self._advance, self._contents_in_run))

    def _contents_in_run(self, stage: str, run: str) -> dict[str, Contents]:
        return {path: entry.contents for path, entry in self._entries[stage].items() if entry.file.run == run}

    def _advance(self, size: int) -> None:
        if progress := self.progress:
            self._report(replace(progress, done=min(progress.done + size, progress.total)))

    def _report(self, progress: Progress) -> None:
        self.progress = progress
        self._on_progress(progress)
