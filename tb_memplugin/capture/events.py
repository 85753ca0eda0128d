"""An event file of our own, written without TensorFlow."""

import os
import socket
import threading
import time
import uuid
from collections.abc import Iterable
from typing import Any

import fsspec
from fsspec.implementations.local import LocalFileSystem
from tensorboard.compat.proto import event_pb2

from ..formats.events.records import frame
from ..memory.sizes import MIB

LARGEST_PART = MIB
FEWEST_WRITES = 16  # that a part takes, unless it is full


class EventFile:
    def __init__(self, logdir: str | os.PathLike[str]) -> None:
        filesystem, folder = fsspec.core.url_to_fs(os.fspath(logdir))
        filesystem.makedirs(folder, exist_ok=True)
        stem = f"{folder}/events.out.tfevents.{int(time.time())}.{socket.gethostname()}.{uuid.uuid4().hex[:8]}"
        self._file = (_LocalFile if isinstance(filesystem, LocalFileSystem) else _Parts)(filesystem, stem)
        self._lock = threading.Lock()

    def write(self, events: Iterable[Any]) -> None:
        """When it returns they are in the file or the bucket, so that a crash loses none of them."""
        if data := _framed(events):
            with self._lock:
                self._file.append(data)

    def close(self) -> None:
        with self._lock:
            self._file.close()


class _LocalFile:
    def __init__(self, filesystem: Any, stem: str) -> None:
        self._file = filesystem.open(f"{stem}.memplugin", "wb")
        self.append(_opening())

    def append(self, data: bytes) -> None:
        self._file.write(data)
        self._file.flush()

    def close(self) -> None:
        self._file.close()


class _Parts:
    """A bucket cannot append, so each write uploads the newest of a row of event files again, whole.

    Each part takes one more write than the last, up to its size. So n small writes make fewer than √(2n) objects, and
    none uploads more than `LARGEST_PART` of old data. Parts are never merged: TensorBoard reads a run's files in the
    order of their names, and does not go back to one that it has left.
    """

    def __init__(self, filesystem: Any, stem: str) -> None:
        self._filesystem, self._stem = filesystem, stem
        self._number, self._writes, self._part = 0, 0, _opening()
        self._is_closed = False
        self._upload(0, self._part)  # A bucket that cannot be written is refused now, as a folder would be.

    def append(self, data: bytes) -> None:
        if self._is_closed:
            raise ValueError("write to closed file")
        number, writes, part = self._number, self._writes, self._part
        if writes >= FEWEST_WRITES + number or len(part) >= LARGEST_PART:
            number, writes, part = number + 1, 0, _opening()
        self._upload(number, part + data)
        self._number, self._writes, self._part = number, writes + 1, part + data

    def close(self) -> None:
        self._is_closed, self._part = True, b""

    def _upload(self, number: int, part: bytes) -> None:
        path = f"{self._stem}.{number:08}.memplugin"
        try:
            self._filesystem.pipe_file(path, part)
        except OSError:
            raise
        except Exception as error:  # Each driver has errors of its own for an outage.
            raise OSError(f"{path} could not be uploaded: {error}") from error


def _opening() -> bytes:
    return _framed([event_pb2.Event(wall_time=time.time(), file_version="brain.Event:2")])


def _framed(events: Iterable[Any]) -> bytes:
    return b"".join(frame(event.SerializeToString()) for event in events)
