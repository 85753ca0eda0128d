"""The incremental index: which files there are and what each held when it was last read."""

import logging
import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from ..errors import MempluginError
from ..formats.format import EventFormat, Format, Topic
from ..formats.registry import REPORTS
from .cache import Cache
from .contents import Contents
from .files import Discovery, File, Paths, Problem, reason
from .readers.base import Context, Reader
from .skipping import named_like_memory_data
from .stages import STAGES, Stage
from .storage import Local
from .workers import in_workers

if TYPE_CHECKING:
    from ..formats.events.index import EventIndex
    from .usage import LogdirUsage

Mapper = Callable[[Callable[[File], Any], list[File]], Iterable[Any]]  # `map`, or that of a pool of threads
ALL_TOPICS: tuple[Topic, ...] = ("memory", "timeline", "series", "model")
_FOREIGN = (
    "Not a memory dump, log, event file, profile, PyTorch snapshot or SavedModel. If it is text, save it as UTF-8, "
    "or as UTF-16 with a byte order mark. If it is compressed, give it the suffix gz, bz2, xz or zst."
)


@dataclass(frozen=True)
class Progress:
    stage: str
    done: int
    total: int


class IndexedFile(NamedTuple):
    file: File
    contents: Contents
    reader: Reader | None  # None for what has no path to read it from again


class Index:
    """One thread refreshes at a time. Others read meanwhile, and see each file whole or not at all."""

    def __init__(self, paths: Paths, cache_bytes: int) -> None:
        self.paths = paths
        download_bytes = cache_bytes // 4 if any("://" in path for path in paths) else 0
        self.cache, self._downloads = Cache(cache_bytes - download_bytes), Cache(download_bytes)
        self.unreachable: list[Problem] = []
        self.progress: Progress | None = None
        self._indexed: dict[Stage, dict[str, IndexedFile]] = {stage: {} for stage in STAGES}
        self._changes = dict.fromkeys(STAGES, 0)  # how often each stage's contents have changed
        self._listing_changes = 0
        self._formats: dict[File, Format | None] = {}
        self._listing_problems: list[Problem] = []
        self._usage: LogdirUsage | None = None
        self._events_by_run: defaultdict[str, dict[str, EventIndex]] = defaultdict(dict)
        self._context = Context(self.cache, self._advance, lambda run: self._events_by_run[run])
        self._lock = threading.Lock()
        self._on_progress: Callable[[Progress], None] = lambda _: None

    def files_of(self, topic: Topic) -> Iterator[IndexedFile]:
        return (indexed for stage in STAGES if topic in stage.topics for indexed in self._files_at(stage))

    def version(self, topic: Topic | None = None) -> int:
        """Rises whenever an answer about the topic, or without one any answer, may have changed."""
        if topic is None:
            return self._listing_changes + sum(self._changes.values())
        return sum(self._changes[stage] for stage in STAGES if topic in stage.topics)

    def problems(self, *topics: Topic) -> list[Problem]:
        files = (indexed for stage in STAGES if stage.is_needed_for(topics) for indexed in self._files_at(stage))
        found = (Problem(file.path, message) for file, contents, _ in files for message in contents.problems)
        return list(dict.fromkeys((*self._listing_problems, *found)))

    def usage(self) -> LogdirUsage:
        """It takes a look at every file, so it is kept up to date only once someone has asked."""
        self._usage = self._usage or self._measure()
        return self._usage

    def insert(self, file_format: Format, file: File, contents: Contents) -> None:
        """Adds something that has no path to find it by, such as standard input."""
        stage = next(stage for stage in STAGES if stage.format is file_format)
        self._indexed[stage][file.path] = IndexedFile(file, contents, None)
        self._changes[stage] += 1

    def refresh(self, topics: Collection[Topic], on_progress: Callable[[Progress], None] | None = None) -> None:
        with self._lock:
            self._on_progress = on_progress or (lambda _: None)
            try:
                self._report(Progress("Listing files", 0, 0))
                discovery = Discovery(self.paths, self._downloads)
                with ThreadPoolExecutor(discovery.threads) as pool:
                    each: Mapper = pool.map if discovery.threads > 1 else map
                    files = self._by_format(discovery, each)
                    for stage in (stage for stage in STAGES if stage.is_needed_for(topics)):
                        # What was read before an outage stays, beside the problem that names the outage.
                        if not discovery.interrupted:
                            self._forget_all_but(stage, files[stage.format])
                        self._read_changed(stage, files[stage.format], each)
                if earlier := self._usage:
                    self._usage = self._measure()
                    self._listing_changes += self._usage != earlier
            finally:
                self.progress = None

    def _measure(self) -> LogdirUsage:
        from .usage import logdir_usage

        formats = {file.path: found for file, found in self._formats.items()}
        return logdir_usage(Discovery(self.paths, self._downloads), formats)

    def _files_at(self, stage: Stage) -> list[IndexedFile]:
        return [indexed for _, indexed in sorted(self._indexed[stage].copy().items())]

    def _by_format(self, discovery: Discovery, each: Mapper) -> defaultdict[Format | None, dict[str, File]]:
        listed = discovery.without_data_sets(discovery.files())
        problems = [*discovery.unreachable, *discovery.problems]
        formats = dict(self._formats) if discovery.interrupted else {}
        files: defaultdict[Format | None, dict[str, File]] = defaultdict(dict)
        for file, found in zip(listed, each(self._format_of, listed), strict=True):
            if isinstance(found, Problem):
                problems.append(found)
                continue
            formats[file], files[found][file.path] = found, file
            if found is None and (file.named or named_like_memory_data(file.name)):
                problems.append(Problem(file.path, _FOREIGN if file.size else "The file is empty."))
            elif found is REPORTS and file.named:
                problems.append(Problem(file.path, "This is a report. Open it in a browser."))
        self._listing_changes += problems != self._listing_problems
        self._formats, self._listing_problems, self.unreachable = formats, problems, discovery.unreachable
        return files

    def _format_of(self, file: File) -> Format | Problem | None:
        try:
            return self._formats[file] if file in self._formats else file.format()
        except OSError as error:
            return Problem(file.path, reason(error))
        except MempluginError as error:
            return Problem(file.path, str(error))

    def _forget_all_but(self, stage: Stage, files: dict[str, File]) -> None:
        indexed = self._indexed[stage]
        for path in [path for path, known in indexed.items() if known.reader and path not in files]:
            del indexed[path]
            self._changes[stage] += 1

    def _read_changed(self, stage: Stage, files: dict[str, File], each: Mapper) -> None:
        indexed = self._indexed[stage]
        settled = {known.file for known in indexed.values() if not known.contents.is_provisional}
        changed = [file for file in files.values() if file not in settled]
        if changed and isinstance(stage.format, EventFormat):
            self._collect_event_indexes()
        title, done, total = f"Reading {stage.name}", 0, sum(file.size for file in changed)
        self._report(Progress(title, done, total))
        readers = {file.path: self._reader_of(stage, file) for file in changed}
        new = (file for file in changed if file.path not in indexed and isinstance(file.storage, Local))
        with in_workers({file.path: readers[file.path].tasks(file) for file in new}) as results:
            for fresh in each(
                lambda file: self._read(stage, file, readers[file.path], results.get(file.path)), changed
            ):
                before = indexed[fresh.file.path].contents if fresh.file.path in indexed else Contents()
                indexed[fresh.file.path] = fresh
                self._changes[stage] += fresh.contents != before
                done += fresh.file.size
                self._report(Progress(title, done, total))

    def _collect_event_indexes(self) -> None:
        self._events_by_run = defaultdict(dict)
        for file, contents, _ in self.files_of("series"):
            if contents.events:
                self._events_by_run[file.run][file.path] = contents.events

    def _reader_of(self, stage: Stage, file: File) -> Reader:
        """Only a file that has grown may be read on from where it ended."""
        known = self._indexed[stage].get(file.path)
        earlier = known.reader if known and known.file.size < file.size else None
        return earlier or stage.new_reader(self._context)

    def _read(self, stage: Stage, file: File, reader: Reader, results: Iterator[Any] | None) -> IndexedFile:
        """A file that fails is a listed problem, whatever the fault, and the rest still loads."""
        try:
            contents = reader.read(file) if results is None else reader.read_with(file, results)
            return IndexedFile(file, contents, reader)
        except MempluginError as error:
            message = str(error)
        except OSError as error:  # It may pass. Without its version, the file is tried again at the next refresh.
            message, file = reason(error), replace(file, item=file.item._replace(version=()))
        except Exception as error:
            logging.getLogger(__name__).debug("Reading %s failed", file.path, exc_info=True)
            message = f"It could not be read: {type(error).__name__}: {error}"
        return IndexedFile(file, Contents(problems=[message] if message else []), stage.new_reader(self._context))

    def _advance(self, size: int) -> None:
        if progress := self.progress:
            self._report(replace(progress, done=min(progress.done + size, progress.total)))

    def _report(self, progress: Progress) -> None:
        self.progress = progress
        self._on_progress(progress)
