"""A logdir whose runs each lose values in TensorBoard in another way."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from tensorboard.compat.proto.event_pb2 import Event

from tb_memplugin.formats.events.records import frame

from .events import NAME, record

VERSION = frame(Event(wall_time=1.79e9, file_version="brain.Event:2").SerializeToString())


def tensor(plugin: str, dtype: str, *shape: int, **values: Any) -> dict[str, Any]:
    content = {"dtype": dtype, "tensor_shape": {"dim": [{"size": size} for size in shape]}, **values}
    return {"tensor": content, **({"metadata": {"plugin_data": {"plugin_name": plugin}}} if plugin else {})}


KINDS: dict[str, dict[str, Any]] = {
    "scalar": {"simple_value": 1.5},
    "histogram": {"histo": {"min": 0, "max": 1, "num": 2, "bucket_limit": [0.5, 1], "bucket": [1, 1]}},
    "image": {"image": {"height": 1, "width": 1, "encoded_image_string": b"picture"}},
    "audio": {"audio": {"sample_rate": 8000, "encoded_audio_string": b"sound"}},
    "text": tensor("text", "DT_STRING", string_val=[b"words"]),
    "float32": tensor("scalars", "DT_FLOAT", float_val=[1.5]),
    "float64": tensor("scalars", "DT_DOUBLE", double_val=[1.5]),
    "int64": tensor("scalars", "DT_INT64", int64_val=[7]),
    "one_long": tensor("scalars", "DT_FLOAT", 1, float_val=[1.5]),
    "vector": tensor("scalars", "DT_FLOAT", 2, float_val=[1.5, 2]),
    "buckets": tensor("histograms", "DT_DOUBLE", 1, 3, double_val=[0, 1, 2]),
    "pictures": tensor("images", "DT_STRING", 3, string_val=[b"1", b"1", b"picture"]),
    "curve": tensor("pr_curves", "DT_FLOAT", 6, 2, float_val=[1] * 12),
    "bare": tensor("", "DT_FLOAT", float_val=[1.5]),
    "foreign": tensor("other_plugin", "DT_FLOAT", float_val=[1.5]),
}
_MIXED = ("scalar", "histogram", "image", "audio", "text", "float32", "float64", "buckets", "pictures", "bare")


def values(tag: str, steps: Iterable[int], kind: str = "scalar") -> bytes:
    return b"".join(record(step, tag, **KINDS[kind]) for step in steps)


def restart(step: int) -> bytes:
    return frame(Event(wall_time=1.79e9, step=step, session_log={"status": "START"}).SerializeToString())


def _flipped(data: bytes, at: int) -> bytes:
    changed = bytearray(data)
    changed[at] ^= 0xFF
    return bytes(changed)


_DAMAGES: dict[str, Callable[[bytes], bytes]] = {
    "length": lambda data: _flipped(data, 0),
    "length_checksum": lambda data: _flipped(data, 9),
    "number": lambda data: _flipped(data, -6),
    "checksum": lambda data: _flipped(data, -1),
    "structure": lambda data: _flipped(data, 12),
    "two_numbers": lambda data: _flipped(data, -6) * 2,
    "number_then_zeros": lambda data: _flipped(data, -6) + bytes(40),
    "zeros": lambda data: bytes(len(data)),
    "cut": lambda data: data[:20],
}


def _runs() -> dict[str, dict[str, bytes]]:
    later, three = NAME + "2", range(3)
    runs = {
        "kinds": {NAME: b"".join(values(kind, three, kind) for kind in KINDS)},
        "long": {NAME: b"".join(values(kind, range(1100), kind) for kind in (*_MIXED[:5], "curve"))},
        "medium": {NAME: b"".join(values(kind, range(60), kind) for kind in (*_MIXED[:5], "curve"))},
        "steps": {NAME: values("back", [1, 2, 3, 4, 2]) + values("same", [1, 1, 1]) + values("fine", three)},
        "resumed": {NAME: values("loss", range(5)), later: values("loss", range(3, 8))},
        "restarted": {
            NAME: restart(0) + values("loss", range(5)) + values("old", range(5)) + values("early", [0]),
            later: restart(3) + values("loss", range(3, 8)) + values("new", range(3, 8)),
        },
        "wiped": {NAME: restart(0) + values("old", range(5)) + restart(0) + values("new", three)},
        "started_once": {NAME: values("loss", range(5)) + restart(3) + values("loss", range(5, 8))},
        "renamed": {"metrics.events": values("loss", three)},
        "half_renamed": {NAME: values("both", three), "copy.events": values("both", [3, 4]) + values("only", three)},
        "profile_marker": {NAME + ".profile-empty": values("loss", three), NAME: values("other", three)},
        "unfinished": {NAME: values("loss", three) + values("loss", [3])[:-5]},
        "interleaved": {NAME: b"".join(values("w", [step], _MIXED[step % 2]) for step in range(6))},
        "written_over": {NAME: values("w", three) + values("w", three, "image")},
        "run_again": {NAME: values("w", three), later: values("w", three, "histogram")},
        "long_name": {NAME: values("w" * 200, three) + values("w" * 200, [3], "histogram")},
        "same_step": {NAME: b"".join(values("w", [step]) + values("w", [step], "histogram") for step in three)},
    }
    for name, damage in _DAMAGES.items():
        before, after = (
            values("before", three) + values("spans", three),
            values("spans", [3, 4]) + values("after", three),
        )
        runs[f"damaged/{name}"] = {NAME: before + damage(values("hit", [1])) + after, later: values("next", three)}
    for first in _MIXED:
        starts = b"".join(values(second, three, first) for second in _MIXED)
        ends = b"".join(values(second, [3, 4], second) for second in _MIXED)
        runs[f"one_file/{first}"] = {NAME: starts + ends}
        runs[f"two_files/{first}"] = {NAME: values("w", three, first), later: values("w", [3, 4], "histogram")}
    return runs


def write_hidden(logdir: Path) -> Path:
    for run, files in _runs().items():
        (logdir / run).mkdir(parents=True)
        for name, records in files.items():
            (logdir / run / name).write_bytes(VERSION + records)
    (logdir / "no_version").mkdir()
    (logdir / "no_version" / NAME).write_bytes(values("back", [1, 2, 3, 4, 2]) + values("fine", range(3)))
    return logdir
