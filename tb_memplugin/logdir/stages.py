"""The order in which files are read. A stage is one pass over the files of one format."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import cast

from ..formats.format import EventFormat, Format, HostFormat, LogFormat, ModelFormat, PoolFormat, Topic
from ..formats.registry import FORMATS
from .readers.base import Context, Reader


@dataclass(frozen=True, eq=False)
class Stage:
    name: str
    format: Format
    reader: str  # as "module:class" in readers/, which is imported only if there is such a file
    topics: tuple[Topic, ...]  # whose answers use what it reads
    prepares: tuple[Topic, ...] = ()  # which need it only for a later stage

    def is_needed_for(self, topics: Collection[Topic]) -> bool:
        return any(topic in topics for topic in (*self.topics, *self.prepares))

    def new_reader(self, context: Context) -> Reader:
        return self._reader_type(self.format, context)

    @cached_property
    def _reader_type(self) -> Callable[[Format, Context], Reader]:
        return cast(Callable[[Format, Context], Reader], resolve_name(f"{__package__}.readers.{self.reader}"))


def _event_stages(events: EventFormat) -> list[Stage]:
    return [
        Stage(events.name, events, "events:EventFileReader", events.topics, prepares=("memory", "model")),
        Stage(f"dumps in {events.name}", events, "in_events:EventDumpReader", ("memory",)),
        Stage("graphs", events, "in_events:EventGraphReader", ("model",)),
    ]


def _plain_stages(kind: type[Format], reader: str) -> list[Stage]:
    return [Stage(each.name, each, reader, each.topics) for each in FORMATS if isinstance(each, kind)]


# Small and urgent first, so that a failure is explained while large event files still load.
STAGES = (
    *_plain_stages(LogFormat, "logs:LogFileReader"),
    *_plain_stages(HostFormat, "host:HostFileReader"),
    *_plain_stages(PoolFormat, "pools:PoolFileReader"),
    *_plain_stages(ModelFormat, "models:ModelFileReader"),
    *(stage for each in FORMATS if isinstance(each, EventFormat) for stage in _event_stages(each)),
)
