"""Reads a log piece by piece, and can go on where it ended."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import IO

import webencodings

from ...errors import FormatError
from ...memory.sizes import MIB, format_size
from .assemble import LogContents, assemble
from .match import statements_in
from .passages import HEAD, Passage, Passages, is_notebook
from .scan import BLOCK
from .statements import Printed
from .stored import MARK, StoredPassages
from .unwrap import Stream, notebook_text

LARGEST_NOTEBOOK = 512 * MIB
_Statements = defaultdict[Stream, list[Printed]]


class LogReader:
    def __init__(self, name: str) -> None:
        self.name = name
        self.offset = 0
        self.is_notebook = False  # one JSON document, which is rewritten and never appended to
        self._passages: Passages | StoredPassages = Passages()
        self._statements: _Statements = defaultdict(list)

    @property
    def footprint(self) -> int:
        return self._passages.footprint + sum(each.footprint for found in self._statements.values() for each in found)

    def read(self, file: IO[bytes], advance: Callable[[int], None] = lambda _: None) -> LogContents:
        """Takes the file from its present position, which must be `offset`, to its end."""
        for _ in self._read_passages(file, advance):
            pass
        return self._contents()

    def finds_failure(self, file: IO[bytes]) -> bool:
        """Like `read`, but it stops at the first failure."""
        for _ in self._read_passages(file, lambda _: None):
            if self._contents().mentions:
                return True
            self._statements.clear()
        return bool(self._contents().mentions)

    def _read_passages(self, file: IO[bytes], advance: Callable[[int], None]) -> Iterator[None]:
        """Pauses whenever passages have been taken in."""
        while data := file.read(BLOCK):
            if self.offset == 0:
                data = self._begin(data, file)
            self.offset += len(data)
            passage = None
            for passage in self._passages.feed(data):
                _match_into(self._statements, passage)
            advance(len(data))
            if passage:
                yield

    def _begin(self, data: bytes, file: IO[bytes]) -> bytes:
        self.is_notebook = is_notebook(data)
        if self.is_notebook:
            return _notebook_outputs(data + file.read(LARGEST_NOTEBOOK))
        if MARK in data[:HEAD]:
            self._passages = StoredPassages()
        return data

    def _contents(self) -> LogContents:
        # The passage at the end may still grow, so it is matched afresh each time, into a copy.
        statements = defaultdict(list, {stream: list(found) for stream, found in self._statements.items()})
        for passage in self._passages.unfinished():
            _match_into(statements, passage)
        return assemble(statements, self.name)


def _match_into(statements: _Statements, passage: Passage) -> None:
    for stream, lines in passage.items():
        if found := statements_in(lines):
            statements[stream] += found


def _notebook_outputs(data: bytes) -> bytes:
    if len(data) > LARGEST_NOTEBOOK:
        raise FormatError(f"The notebook is over {format_size(LARGEST_NOTEBOOK)}. Save its output as a text file.")
    return notebook_text(webencodings.decode(data, "utf-8")[0]).encode()
