"""From a log's bytes to what each process printed around its messages. The reader and `run`'s filter both use it."""

import codecs

import webencodings

from .scan import Scanner
from .unwrap import Lines, Stream, unwrap

Passage = dict[Stream, Lines]
HEAD = 64  # bytes at the start of a log that tell how it is encoded
_USUAL_LINE = 100  # bytes


def is_notebook(data: bytes | bytearray) -> bool:
    return "".join(webencodings.decode(bytes(data[:HEAD]), "utf-8")[0].split()).startswith('{"cells":')


def decoder_for(data: bytes | bytearray) -> codecs.IncrementalDecoder | None:
    """None for UTF-8, which is scanned as it is."""
    encoding = webencodings.decode(bytes(data[:HEAD]), "utf-8")[1]
    return None if encoding.name == "utf-8" else encoding.codec_info.incrementaldecoder("replace")


class Passages:
    def __init__(self) -> None:
        self._scanner = Scanner()
        self._decoder: codecs.IncrementalDecoder | None = None
        self._offset = self._next_line = 0

    @property
    def footprint(self) -> int:
        return self._scanner.footprint

    def feed(self, data: bytes) -> list[Passage]:
        """Those that `data` completes."""
        if self._offset == 0:
            self._decoder = decoder_for(data)
        self._offset += len(data)
        passages = []
        for text in self._scanner.feed(self._decoder.decode(data).encode() if self._decoder else data):
            passage, self._next_line = self._unwrap(text)
            passages.append(passage)
        return passages

    def unfinished(self) -> list[Passage]:
        """What there is so far of the one that has not ended."""
        return [self._unwrap(text)[0] for text in self._scanner.open_passage()]

    def _unwrap(self, text: str) -> tuple[Passage, int]:
        # The lines between passages are never counted, so their number is estimated from their bytes.
        return unwrap(text, max(self._next_line, (self._offset - len(text)) // _USUAL_LINE))
