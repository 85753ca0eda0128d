"""The events of a Chrome trace, a batch at a time. Parsed whole, a trace takes several times its size in RAM."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any

import orjson

from ...errors import FormatError
from ...memory.sizes import GIB, MIB, format_size

Event = dict[str, Any]
LARGEST_TRACE, LARGEST_EVENT = 16 * GIB, 16 * MIB
_PIECE = 1 << 16  # What it parses to stays in the processor's cache.
_LIST = re.compile(rb'"traceEvents"\s*:\s*\[')
_BETWEEN = re.compile(rb"\}\s*,\s*(?=\{)")
_GAP = re.compile(r"[\s,]*")
_BASE_TIME = re.compile(rb'"baseTimeNanoseconds"\s*:\s*(\d{1,19})\b')
_LENIENT = json.JSONDecoder(strict=False)  # The profiler does not escape the names that it is given.


class ChromeTrace:
    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self._size = stream, 0
        self.base_time = 0  # what the events' times count from, in nanoseconds since the epoch

    def batches(self) -> Iterator[list[Event]]:
        text = b""
        while not (start := _LIST.search(text)):
            if len(text) > LARGEST_EVENT or not (more := self._read(len(text))):
                raise FormatError("Not a trace of torch.profiler: it has no traceEvents. It may be cut short.")
            text += more
        self._find_base_time(text[: start.start()])
        text = text[start.end() :]
        while not text.startswith(b"]"):
            more = self._read(len(text))
            events, text = _whole_events(text + more)
            yield events
            if not (events or text.startswith(b"]")) and (not more or len(text) > LARGEST_EVENT):
                place = format_size(self._size - len(text))
                raise FormatError(f"The trace breaks off after {place}. It may be cut short, or still being written.")
        self._find_base_time(text + self._read(LARGEST_EVENT))

    def _read(self, at_least: int) -> bytes:
        piece = self._stream.read(max(at_least, _PIECE))
        self._size += len(piece)
        if self._size > LARGEST_TRACE:
            raise FormatError(f"Traces are read up to {format_size(LARGEST_TRACE)}. Profile fewer steps.")
        return piece

    def _find_base_time(self, text: bytes) -> None:
        if found := _BASE_TIME.search(text):
            self.base_time = int(found[1])


def _whole_events(text: bytes) -> tuple[list[Event], bytes]:
    """And the rest. A cut that only looks like the end of an event leaves a list that does not parse."""
    end = len(text)
    while (end := text.rfind(b"}", 0, end)) >= 0:
        if between := _BETWEEN.match(text, end):
            try:
                return orjson.loads(b"[%b]" % text[: end + 1]), text[between.end() :]
            except orjson.JSONDecodeError:
                break
    return _one_by_one(text)


def _one_by_one(data: bytes) -> tuple[list[Event], bytes]:
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    text, events, at = decoder.decode(data), list[Event](), 0
    while True:
        at = gap.end() if (gap := _GAP.match(text, at)) else at
        try:
            event, at = _LENIENT.raw_decode(text, at)
        except ValueError:
            return events, text[at:].encode() + decoder.getstate()[0]
        events.append(event)
