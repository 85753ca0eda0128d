"""What a row of the table of formats says. There is one kind of row for each thing that a file can turn into."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, TYPE_CHECKING, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
    from ..graphs.model import Parts
    from ..memory.host.samples import HostRecord
    from .allocator_record import AllocatorRecord
    from .events.index import EventIndex
    from .host_samples import Sampler
    from .log.reader import LogReader

Topic = Literal["memory", "timeline", "series", "model"]  # what a question can be about
Origin = Literal["dump", "event", "log", "torch", "profile", "program"]  # the kind of file that it came from


@dataclass(frozen=True, eq=False, kw_only=True)
class Format:
    name: str  # as in "Reading <name>"
    topics: tuple[Topic, ...]
    by_name: Callable[[str], bool] = lambda name: False
    by_head: Callable[[str, bytes], bool] = lambda name, head: False  # asked only if no format knows the name
    shows_tab: bool = True  # whether such a file is reason enough for TensorBoard to list the tab


class FileLabel(NamedTuple):
    """What a file's name adds to its contents."""

    series: str = ""  # shared by the files whose snapshots belong to one track
    time: float | None = None
    host: str | None = None


class Streamed(NamedTuple):
    """A reader of files that are too large to hold."""

    read: Callable[[IO[bytes]], list[AllocatorRecord]]


type PoolReader = Callable[[bytes], list[AllocatorRecord]] | Streamed


@dataclass(frozen=True, eq=False, kw_only=True)
class PoolFormat(Format):
    """A file that is read into snapshots, traces, failures and programs."""

    topics: tuple[Topic, ...] = ("memory", "timeline")
    origin: Origin
    read: PoolReader
    label: Callable[[str, AllocatorRecord], FileLabel] = lambda name, record: FileLabel()
    several_allocators: bool = True  # whether ids need the allocator's name after the path


class InputFile(Protocol):
    @property
    def path(self) -> str: ...
    @property
    def run(self) -> str: ...
    @property
    def size(self) -> int: ...
    @property
    def named(self) -> bool: ...
    def read_whole(self) -> bytes: ...


@dataclass(frozen=True, eq=False, kw_only=True)
class ModelFormat(Format):
    """A file that is read whole, into parts of a model. Its reader returns None if it is something else after all."""

    topics: tuple[Topic, ...] = ("model",)
    read: Callable[[InputFile], Parts | None]


@dataclass(frozen=True, eq=False, kw_only=True)
class LogFormat(Format):
    """Text that may still grow, and is read on from where it ended."""

    new_reader: Callable[[str], LogReader]


@dataclass(frozen=True, eq=False, kw_only=True)
class HostFormat(Format):
    """A file that is read whole, into the samples of one job's RAM."""

    read: Callable[[bytes], tuple[HostRecord, Sampler]]


@dataclass(frozen=True, eq=False, kw_only=True)
class EventFormat(Format):
    """Records that may still grow, and are indexed rather than kept."""

    new_index: Callable[[], EventIndex]


def suffix_of(name: str) -> str:
    return name.rpartition(".")[2].lower()
