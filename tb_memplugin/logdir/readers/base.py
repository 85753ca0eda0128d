"""What every reader is given, and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..cache import Cache
from ..contents import Contents
from ..files import File
from ..workers import Task

if TYPE_CHECKING:
    from ...formats.events.index import EventIndex


@dataclass(frozen=True)
class Context:
    cache: Cache
    advance: Callable[[int], None]  # is told of each number of bytes that has been read
    events_in_run: Callable[[str], dict[str, EventIndex]]  # the run's indexed event files, by path


class Reader(ABC):
    """It belongs to one file, and is used again for as long as that file only grows."""

    @abstractmethod
    def read(self, file: File) -> Contents: ...

    def tasks(self, file: File) -> list[Task]:
        """The slow part of a first reading, if other processes can do it."""
        return []

    def read_with(self, file: File, results: Iterator[Any]) -> Contents:
        """The same as `read`, given the results of the first few tasks or of all."""
        return self.read(file)
