"""An event file of our own, written without TensorFlow."""

from __future__ import annotations

import os
import socket
import threading
import time
import uuid
from collections.abc import Iterable
from typing import Any

import fsspec
from tensorboard.compat.proto import event_pb2

from ..formats.events.records import frame


class EventFile:
    def __init__(self, logdir: str | os.PathLike[str]) -> None:
        filesystem, folder = fsspec.core.url_to_fs(os.fspath(logdir))
        filesystem.makedirs(folder, exist_ok=True)
        name = f"events.out.tfevents.{int(time.time())}.{socket.gethostname()}.{uuid.uuid4().hex[:8]}.memplugin"
        self._file = filesystem.open(f"{folder}/{name}", "wb")
        self._lock = threading.Lock()
        self.write([event_pb2.Event(wall_time=time.time(), file_version="brain.Event:2")])

    def write(self, events: Iterable[Any]) -> None:
        """Flushes, so that a crash loses none of them."""
        data = b"".join(frame(event.SerializeToString()) for event in events)
        with self._lock:
            self._file.write(data)
            self._file.flush()

    def close(self) -> None:
        self._file.close()
