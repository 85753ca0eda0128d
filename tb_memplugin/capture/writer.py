"""Writes memory dumps into event files, without TensorFlow."""

import os
import time
from pathlib import Path
from typing import Any, Protocol

from tensorboard.compat.proto import event_pb2

from ..formats.dump import read_dump
from ..formats.events.stored_dump import summary_of
from .events import EventFile


class Serializable(Protocol):
    def SerializeToString(self) -> bytes: ...  # noqa: N802


Dump = bytes | bytearray | memoryview | str | os.PathLike[str] | Serializable


def dump_summary(dump: Dump, tag: str = "memory") -> Any:
    """A `Summary` proto for your own writer. `dump` is a MemoryDump, its bytes, or the path of its file."""
    if isinstance(dump, str | os.PathLike):
        data = Path(dump).read_bytes()
    elif isinstance(dump, bytes | bytearray | memoryview):
        data = bytes(dump)
    else:
        data = dump.SerializeToString()
    if not tag:
        raise ValueError("The tag must not be empty.")
    read_dump(data)  # A bad dump is refused now, while the caller can still get a good one.
    return summary_of(data, tag)


class DumpWriter:
    """Writes dumps as events in `logdir`. Each is flushed, or uploaded to a bucket, so that a crash loses none."""

    def __init__(self, logdir: str | os.PathLike[str]) -> None:
        self._file = EventFile(logdir)

    def add(self, dump: Dump, step: int = 0, tag: str = "memory", wall_time: float | None = None) -> None:
        wall_time = time.time() if wall_time is None else wall_time
        self._file.write([event_pb2.Event(wall_time=wall_time, step=int(step), summary=dump_summary(dump, tag))])

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> DumpWriter:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
