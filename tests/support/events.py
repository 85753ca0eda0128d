"""Event files, built from TensorBoard's own protos."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tensorboard.compat.proto.event_pb2 import Event

from tb_memplugin.formats.events.records import frame

NAME = "events.out.tfevents.1790000000.host"


def record(step: int, tag: str, **value: Any) -> bytes:
    return frame(
        Event(wall_time=1.79e9 + step, step=step, summary={"value": [{"tag": tag, **value}]}).SerializeToString()
    )


def write_events(folder: Path, records: Iterable[bytes]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / NAME).open("wb") as file:
        file.write(frame(Event(wall_time=1.79e9, file_version="brain.Event:2").SerializeToString()))
        file.writelines(records)
    return folder / NAME
