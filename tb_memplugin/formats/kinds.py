"""Which format a file has, by its name and first bytes. Light enough to import while TensorBoard starts."""

from __future__ import annotations

import re
from typing import Literal

import webencodings

Kind = Literal["dump", "log", "torch", "profile", "events", "saved_model", "debug_options"]
HEAD_BYTES = 4096

DUMP_NAME = re.compile(r"(?P<stem>.*_.+)\.(?P<microseconds>\d{16})")
_DUMP_HEAD = re.compile(rb"\n([\x01-\x7f])([ -~]+)[\x12\x1a]")
_LOG_SUFFIXES = frozenset(["log", "txt", "out", "err", "ipynb"])
# Media, weights and archives would be opened for nothing, and source code quotes the messages that we look for.
_PASSED_OVER = frozenset(
    "png jpg jpeg gif webp bmp svg tif tiff wav mp3 flac mp4 pdf npy npz h5 hdf5 keras pt pth ckpt safetensors onnx "  # noqa: SIM905
    "bin distcp msgpack index meta tfrecord tfrecords parquet arrow csv tsv zip gz xz bz2 zst tar so pyc py sh cc cpp "
    "cu h js ts rs go".split()
)
_SHARD = re.compile(r"-\d{3,}-of-\d{3,}$")
_TELLING = re.compile(
    r"(?<![a-z])(logs?|out|err|std(out|err)|output|slurm|oom|snap(shot)?|mem(ory)?|dump|options|ipynb)(?![a-z])"
    r"|\.[oe]\d+$|rank\d+\.(txt|pickle)$",
    re.IGNORECASE,
)


def kind_by_name(name: str) -> Kind | None:
    if "tfevents" in name:
        return "events"
    if name.endswith(".xplane.pb"):
        return "profile"
    if name in ("saved_model.pb", "saved_model.pbtxt"):
        return "saved_model"
    return "dump" if DUMP_NAME.fullmatch(name) else None


def worth_listing(name: str) -> bool:
    return (_suffix(name) not in _PASSED_OVER and not _SHARD.search(name)) or kind_by_name(name) is not None


def crowd_of(name: str) -> str | None:
    """The type of a file whose name gives no reason to think that it is ours."""
    if kind_by_name(name) or _TELLING.search(name):
        return None
    return f"*.{_suffix(name)}" if "." in name and _suffix(name).isalpha() else "no extension"


def kind_by_head(name: str, head: bytes) -> Kind | None:
    if (match := _DUMP_HEAD.match(head)) and match[1][0] == len(match[2]):
        return "dump"
    if head[:1] == b"\x80" and head[1:2] in b"\2\3\4\5":
        is_snapshot = b"device_traces" in head or (b"total_size" in head and b"address" in head)
        return "torch" if is_snapshot or b"\x08segments\x94]\x94\x8c" in head else None
    if b"brain.Event:" in head[:64]:
        return "events"
    text = webencodings.decode(head, "utf-8")[0].replace("\r", "\n")
    if _suffix(name) == "pb":
        return "debug_options"
    if re.search(r"^\s*(debug_options|debug_tensor_watch_opts)\s*:?\s*[{<]", text, re.MULTILINE):
        return "debug_options"
    if re.search(r"^\s*(saved_model_schema_version:|meta_graphs\s*{)", text, re.MULTILINE):
        return "saved_model"
    return "log" if _suffix(name) in _LOG_SUFFIXES or (text and "\0" not in text) else None


def _suffix(name: str) -> str:
    return name.rpartition(".")[2].lower()
