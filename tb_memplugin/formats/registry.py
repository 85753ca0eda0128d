"""The table of file formats: how each is recognised, what reads it, and the topics that it feeds.

Most logdirs have few of the formats, and protobuf is slow to import. So a reader is imported when it is first needed.
"""

import re
from typing import IO, TYPE_CHECKING

import webencodings

from .allocator_record import AllocatorRecord
from .format import (
    EventFormat,
    FileLabel,
    Format,
    HostFormat,
    InputFile,
    LogFormat,
    ModelFormat,
    PoolFormat,
    Streamed,
    suffix_of,
)
from .xla import file_names

if TYPE_CHECKING:
    from ..graphs.model import Parts
    from ..memory.host.samples import HostRecord
    from .events.index import EventIndex
    from .host_samples import Sampler
    from .log.reader import LogReader

HEAD_BYTES = 4096
REPORT_START = b"""\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="tb_memplugin">
"""
_DUMP_NAME = re.compile(r"(?P<stem>.*_.+)\.(?P<microseconds>\d{16})")


def _new_event_index() -> EventIndex:
    from .events.index import EventIndex

    return EventIndex()


def _new_log_reader(name: str) -> LogReader:
    from .log.reader import LogReader

    return LogReader(name)


def _read_profile(data: bytes) -> list[AllocatorRecord]:
    from .profile.reader import read_profile

    return read_profile(data)


def _label_profile(name: str, record: AllocatorRecord) -> FileLabel:
    return FileLabel(host=name.removesuffix(".xplane.pb"))


def _read_program_proto(data: bytes) -> list[AllocatorRecord]:
    from .xla.proto import read_proto

    return [AllocatorRecord(allocator="", program=read_proto(data))]


def _read_module_text(data: bytes) -> list[AllocatorRecord]:
    from .xla.text import read_module

    return [AllocatorRecord(allocator="", program=read_module(data))]


def _read_assignment_text(data: bytes) -> list[AllocatorRecord]:
    from .xla.text import read_assignment

    return [AllocatorRecord(allocator="", program=read_assignment(data))]


def _starts_like_dump(name: str, head: bytes) -> bool:
    """The allocator's name comes first, after its length, and then the bins or the chunks."""
    match = re.match(rb"\n([\x01-\x7f])([ -~]+)[\x12\x1a]", head)
    return match is not None and match[1][0] == len(match[2])


def read_dump_record(data: bytes) -> list[AllocatorRecord]:
    from .dump import read_dump

    snapshot = read_dump(data)
    return [AllocatorRecord(allocator=snapshot.allocator, snapshot=snapshot)]


def _label_dump(name: str, record: AllocatorRecord) -> FileLabel:
    """The allocator names a dump <prefix>_<allocator>.<microseconds>."""
    if not (match := _DUMP_NAME.fullmatch(name)):
        return FileLabel(series="dumps")
    prefix = match["stem"].removesuffix(record.allocator).removesuffix("_")
    return FileLabel(series=f"{prefix}_*", time=int(match["microseconds"]) / 1e6)


def _is_pickle(head: bytes) -> bool:
    return head[:1] == b"\x80" and head[1:2] in b"\2\3\4\5"


def _starts_like_torch_snapshot(name: str, head: bytes) -> bool:
    has_segment = b"total_size" in head and b"address" in head
    has_no_segments = b"\x08segments\x94]\x94\x8c" in head
    return _is_pickle(head) and (has_segment or has_no_segments or b"device_traces" in head)


def _read_torch_snapshot(data: bytes) -> list[AllocatorRecord]:
    from .torch.worker import read_torch_snapshot

    return read_torch_snapshot(data)


def _label_torch_snapshot(name: str, record: AllocatorRecord) -> FileLabel:
    """Snapshots whose names differ only in a number are one series, unless the number is a rank."""
    series = re.sub(r"((?:rank|worker|gpu)[-_]?\d+)|\d+", lambda match: match[1] or "*", name, flags=re.IGNORECASE)
    return FileLabel(series=series, time=record.trace.end_time if record.trace else None)


def _starts_like_torch_trace(name: str, head: bytes) -> bool:
    """Other programs write Chrome traces too, but without a schema's version."""
    return (
        head.lstrip().startswith(b"{")
        and b'"schemaVersion"' in head
        and (b'"deviceProperties"' in head or b'"traceEvents"' in head)
    )


def _read_torch_trace(stream: IO[bytes]) -> list[AllocatorRecord]:
    from .torch.profiler import read_profiler_trace

    return read_profiler_trace(stream)


def _label_torch_trace(name: str, record: AllocatorRecord) -> FileLabel:
    """The handler names a trace <worker>.<time>.pt.trace.json."""
    return FileLabel(host=match[1] if (match := re.fullmatch(r"(.+?)(\.\d+)?\.pt\.trace\.json", name)) else None)


def _read_host_samples(data: bytes) -> tuple[HostRecord, Sampler]:
    from .host_samples import read_samples

    return read_samples(data)


def _read_debug_options(file: InputFile) -> Parts | None:
    from .model_files import read_debug_options

    return read_debug_options(file)


def _read_saved_model(file: InputFile) -> Parts:
    from .model_files import read_saved_model

    return read_saved_model(file)


def _text(head: bytes) -> str:
    return str(webencodings.decode(head, "utf-8")[0]).replace("\r", "\n")


def _has_line(head: bytes, start: str) -> bool:
    return re.search(rf"^\s*(?:{start})", _text(head), re.MULTILINE) is not None


def _may_be_debug_options(name: str, head: bytes) -> bool:
    """Nothing marks the type of a binary proto, so every other *.pb file is tried."""
    return suffix_of(name) == "pb" or _has_line(head, r"(debug_options|debug_tensor_watch_opts)\s*:?\s*[{<]")


def _may_be_log(name: str, head: bytes) -> bool:
    is_text = bool(head) and "\0" not in _text(head)
    return not _is_pickle(head) and (is_text or suffix_of(name) in ("log", "txt", "out", "err", "ipynb"))


HOST_SAMPLES = HostFormat(
    name="samples of RAM",
    topics=("memory", "timeline"),
    by_head=lambda name, head: head.startswith(b'{"tb_memplugin":"host_memory"'),
    read=_read_host_samples,
)
# Nothing reads them. A verdict may quote a message, so as a log a report would count as one more failure.
REPORTS = Format(
    name="reports",
    topics=(),
    by_head=lambda name, head: head.replace(b"\r\n", b"\n").startswith(REPORT_START),
    shows_tab=False,
)
LOGS = LogFormat(name="logs", topics=("memory", "timeline"), by_head=_may_be_log, new_reader=_new_log_reader)
# The first that matches wins, so those with loose tests come last.
FORMATS: tuple[Format, ...] = (
    REPORTS,
    EventFormat(
        name="events",
        topics=("series",),
        by_name=lambda name: "tfevents" in name,
        by_head=lambda name, head: b"brain.Event:" in head[:64],
        shows_tab=False,  # TensorBoard itself knows which summaries they hold.
        new_index=_new_event_index,
    ),
    PoolFormat(
        name="dumps",
        origin="dump",
        by_name=lambda name: _DUMP_NAME.fullmatch(name) is not None,
        by_head=_starts_like_dump,
        read=read_dump_record,
        label=_label_dump,
        several_allocators=False,
    ),
    PoolFormat(
        name="PyTorch snapshots",
        origin="torch",
        by_head=_starts_like_torch_snapshot,
        read=_read_torch_snapshot,
        label=_label_torch_snapshot,
    ),
    PoolFormat(
        name="profiles",
        origin="profile",
        by_name=lambda name: name.endswith(".xplane.pb"),
        read=_read_profile,
        label=_label_profile,
    ),
    PoolFormat(
        name="PyTorch traces",
        origin="profile",
        by_name=lambda name: name.endswith(".pt.trace.json"),
        by_head=_starts_like_torch_trace,
        read=Streamed(_read_torch_trace),
        label=_label_torch_trace,
    ),
    PoolFormat(name="programs", origin="program", by_name=file_names.is_proto, read=_read_program_proto),
    PoolFormat(name="programs' text", origin="program", by_name=file_names.is_module_text, read=_read_module_text),
    PoolFormat(
        name="buffer assignments", origin="program", by_name=file_names.is_assignment_text, read=_read_assignment_text
    ),
    HOST_SAMPLES,
    ModelFormat(name="debug options", by_head=_may_be_debug_options, shows_tab=False, read=_read_debug_options),
    ModelFormat(
        name="SavedModels",
        by_name=lambda name: name in ("saved_model.pb", "saved_model.pbtxt"),
        by_head=lambda name, head: _has_line(head, r"saved_model_schema_version:|meta_graphs\s*{"),
        read=_read_saved_model,
    ),
    LOGS,
)


def format_by_name(name: str) -> Format | None:
    return next((each for each in FORMATS if each.by_name(name)), None)


def format_by_head(name: str, head: bytes) -> Format | None:
    """`head` is the file's first `HEAD_BYTES`."""
    return next((each for each in FORMATS if each.by_head(name, head)), None)
