"""The incremental index: which files there are and what each held when it was last read."""

from __future__ import annotations

import importlib
import logging
import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ..errors import MempluginError
from ..formats.kinds import Kind
from .cache import Cache
from .contents import Contents
from .files import Discovery, File, Paths, Problem, reason
from .readers import Context, Reader

if TYPE_CHECKING:
    from ..formats.events.index import EventIndex

Mapper = Callable[[Callable[[File], Any], list[File]], Iterable[Any]]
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
    prepares: tuple[Topic, ...] = ()  # which need it only for a later stage


# Small and urgent first, so that a failure is explained while large event files still load.
STAGES = {
    "logs": Stage("log", "readers.TextReader", ("memory", "timeline")),
    "dumps": Stage("dump", "readers.DumpReader", ("memory", "timeline")),
    "PyTorch snapshots": Stage("torch", "readers.TorchReader", ("memory", "timeline")),
    "profiles": Stage("profile", "readers.ProfileReader", ("memory", "timeline")),
    "events": Stage("events", "event_readers.EventReader", ("series",), ("memory", "model")),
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

    def __init__(self, paths: Paths, cache_bytes: int) -> None:
        self.paths = paths
        downloads = cache_bytes // 4 if any("://" in path for path in paths) else 0
        self.cache, self._downloads = Cache(cache_bytes - downloads), Cache(downloads)
        self.unreachable: list[Problem] = []
        self._events_by_run: defaultdict[str, dict[str, EventIndex]] = defaultdict(dict)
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
        stages = (name for name, stage in STAGES.items() if not {*stage.topics, *stage.prepares}.isdisjoint(topics))
        entries = (entry for name in stages for entry in self.entries(name))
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
                discovery = Discovery(self.paths, self._downloads)
                with ThreadPoolExecutor(discovery.threads) as pool:
                    each: Mapper = pool.map if discovery.threads > 1 else map
                    files = self._classify(discovery, each)
                    for name, stage in STAGES.items():
                        if any(topic in topics for topic in (*stage.topics, *stage.prepares)):
                            # What was read before an outage stays, beside the problem that names it.
                            self._refresh_stage(name, files[stage.kind], each, keep_missing=discovery.interrupted)
            finally:
                self.progress = None

    def _classify(self, discovery: Discovery, each: Mapper) -> defaultdict[Kind | None, dict[str, File]]:
        listed = discovery.without_crowds(discovery.files())
        unread = [*discovery.unreachable, *discovery.problems]

        def kind_of(file: File) -> Kind | Problem | None:
            try:
                return self._kinds[file] if file in self._kinds else file.kind()
            except OSError as error:
                return Problem(file.path, reason(error))

        kinds = dict(self._kinds) if discovery.interrupted else {}
        files: defaultdict[Kind | None, dict[str, File]] = defaultdict(dict)
        for file, kind in zip(listed, each(kind_of, listed), strict=True):
            if isinstance(kind, Problem):
                unread.append(kind)
                continue
            kinds[file], files[kind][file.path] = kind, file
            if file.named and kind is None:
                unread.append(Problem(file.path, _FOREIGN if file.size else "The file is empty."))
        self.versions["listing"] += unread != self._unread
        self._kinds, self._unread, self.unreachable = kinds, unread, discovery.unreachable
        return files

    def _refresh_stage(self, name: str, files: dict[str, File], each: Mapper, keep_missing: bool) -> None:
        entries = self._entries[name]
        for path in [
            path for path, entry in entries.items() if entry.reader and path not in files and not keep_missing
        ]:
            del entries[path]
            self.versions[name] += 1
        changed = [file for path, file in files.items() if path not in entries or entries[path].file != file]
        total, done = sum(file.size for file in changed), 0
        self._events_by_run = defaultdict(dict)
        for path, entry in self._entries["events"].items() if changed else ():
            if entry.contents.events:
                self._events_by_run[entry.file.run][path] = entry.contents.events

        def read(file: File) -> Entry:
            known = entries.get(file.path)
            # Only a file that has grown may be read on from where it ended.
            reader = known.reader if known and known.file.size < file.size else None
            return self._read(reader or self._new_reader(name), file)

        self._report(Progress(f"Reading {name}", 0, total))
        for entry in each(read, changed):
            before = entries[entry.file.path].contents if entry.file.path in entries else Contents()
            entries[entry.file.path] = entry
            self.versions[name] += entry.contents != before
            done += entry.file.size
            self._report(Progress(f"Reading {name}", done, total))

    def _read(self, reader: Reader, file: File) -> Entry:
        """A file that fails is a listed problem, whatever the fault, and the rest still loads."""
        try:
            return Entry(file, reader.read(file), reader)
        except MempluginError as error:
            message = str(error)
        except OSError as error:  # It may pass, so the file is tried again at the next refresh.
            message, file = reason(error), replace(file, item=file.item._replace(version=()))
        except Exception as error:
            logging.getLogger(__name__).debug("Reading %s failed", file.path, exc_info=True)
            message = f"It could not be read: {type(error).__name__}: {error}"
        return Entry(file, Contents(problems=[message] if message else []), type(reader)(reader.context))

    def _new_reader(self, stage: str) -> Reader:
        module, name = STAGES[stage].reader.split(".")
        reader: type[Reader] = getattr(importlib.import_module(f"{__package__}.{module}"), name)
        return reader(Context(self.cache, self._advance, lambda run: self._events_by_run[run]))

    def _advance(self, size: int) -> None:
        if progress := self.progress:
            self._report(replace(progress, done=min(progress.done + size, progress.total)))

    def _report(self, progress: Progress) -> None:
        self.progress = progress
        self._on_progress(progress)
