"""A quick look for memory data, which decides whether TensorBoard shows the tab. It indexes nothing."""

from __future__ import annotations

from itertools import islice

from ..formats.log.scan import BLOCK, Scanner
from .cache import Cache
from .files import Discovery, File, Paths

MOST_FILES = 5000
_FAILURE_WORDS = ("out of memory", "Out of memory", "OOM when", "MaxAllocSize", "ALLOC_FAILED")


class Probe:
    def __init__(self, paths: Paths) -> None:
        self._paths = paths
        self._seen: set[File] = set()

    def finds_memory_data(self) -> bool:
        """TensorBoard asks at every reload, so a file is opened only when it is new or has changed."""
        discovery = Discovery(self._paths, Cache(0))
        files = discovery.without_crowds(islice(discovery.files(), MOST_FILES))
        fresh, self._seen = [file for file in files if file not in self._seen], set(files)
        return any(map(_is_memory_data, fresh))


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
