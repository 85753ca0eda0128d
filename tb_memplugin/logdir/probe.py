"""A quick look for memory data, which decides whether TensorBoard shows the tab. It indexes nothing."""

from __future__ import annotations

from itertools import islice

from ..formats.log.scan import BLOCK, Scanner
from .files import File, Paths, discover

MOST_FILES = 5000
_FAILURE_WORDS = ("out of memory", "Out of memory", "OOM when", "MaxAllocSize")


def has_memory_data(paths: Paths) -> bool:
    return any(map(_is_memory_data, islice(discover(paths, lambda _: None), MOST_FILES)))


def _is_memory_data(file: File) -> bool:
    try:
        kind = file.kind()
        return _ends_in_failure(file) if kind == "log" else kind not in (None, "events", "debug_options")
    except OSError:
        return False


def _ends_in_failure(file: File) -> bool:
    scanner = Scanner()
    with file.open() as stream:
        passages = scanner.feed(stream.read(BLOCK))
        stream.seek(max(file.size - BLOCK, BLOCK) & ~1)
        passages += scanner.feed(stream.read(BLOCK))
    return any(word in passage for passage in passages + scanner.open_passage() for word in _FAILURE_WORDS)
