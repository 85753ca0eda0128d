"""The text that `run` stores, written and read.

It holds lines that are already unwrapped, so nothing has to be guessed a second time from the little that is left:

    # Excerpts stored by tb-memplugin. ...
    == ["[rank3]", ""]                            one process and thread, in one passage
    17: {…40}CUDA error: out of memory            a line, by its number
    18 at 1798908997.5 epoch: MemoryError         the same, with the time that a collector gave it

What is left out is read back as filler of the same length, so each parser sees as far as it did in the output.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import orjson

from .passages import Passage
from .phrase import Span
from .printed import Stamp
from .scan import LONGEST_WINDOW, merged
from .unwrap import Lines, Stream

MARK = b"# Excerpts stored by tb-memplugin."
HEADING = MARK + " Lines are numbered, and {…9} stands for 9 characters that were left out.\n".encode()
_FILLER = "…"  # neither a letter nor a space, so that no match grows into it
_LONGEST_GAP = 2000  # No parser sees across more.
_GAP = re.compile(r"\{…(\d{1,4})\}")
_STREAM = re.compile(r'== \[("(?:\\.|[^"\\])*"),\s?"(\d*)"\]$')
_ROW = re.compile(r"(\d{1,18})(?: at (-?\d{1,18}\.\d+) (epoch|date|yearless))?: ?(.*)")


def written(stream: Stream, lines: Lines, kept: Iterable[Span], times: dict[int, Stamp]) -> bytes:
    """Of one stream's text, only the `kept` parts. `times` are a collector's, by line number."""
    rows, starts, done, text = [""], [0], 0, lines.text
    for start, end in [*merged(kept), (len(text), len(text))]:
        for is_kept, at, past in ((False, done, start), (True, start, end)):
            pieces = text[at:past].split("\n") if is_kept else _outline(text[at:past])
            for index, piece in enumerate(pieces):
                if index:
                    rows.append("")
                    starts.append(at)
                rows[-1] += piece if is_kept or piece in ("", " ") else f"{{…{min(len(piece), _LONGEST_GAP)}}}"
                at += len(piece) + 1
        done = end
    out = [f"== {orjson.dumps(stream).decode()}\n"]
    for number, row in zip(map(lines.number_at, starts), rows, strict=True):
        time = f" at {stamp.seconds:.9f} {stamp.clock}" if (stamp := times.get(number)) else ""
        out.append(f"{number}{time}: {row}\n")
    return "".join(out).encode()


def _outline(gap: str) -> list[str]:
    """Its lines, with all but the first and the last taken as one."""
    first, *rest = gap.split("\n", 1)
    return [first, *rest[0].rsplit("\n", 1)] if rest else [first]


@dataclass
class _StoredLines(Lines):
    times: dict[int, Stamp] = field(default_factory=dict)

    def collected_at(self, position: int) -> Stamp | None:
        return self.times.get(self.number_at(position))


class StoredPassages:
    """Reads it piece by piece, as `Passages` does any other log."""

    def __init__(self) -> None:
        self._open_row = b""
        self._stream, self._lines, self._size = ("", ""), _StoredLines(), 0
        self._first_line = self._last_line = 0  # The numbers go on rising where several files were joined.

    @property
    def footprint(self) -> int:
        return self._size + len(self._open_row)

    def feed(self, data: bytes) -> Iterator[Passage]:
        *rows, rest = (self._open_row + data).split(b"\n")
        self._open_row = rest[:LONGEST_WINDOW]
        for row in (row.decode(errors="replace").removesuffix("\r") for row in rows):
            stream = _stream_in(row)
            if stream or self._size > 2 * LONGEST_WINDOW:
                yield from self.unfinished()
                self._stream, self._lines, self._size = stream or self._stream, _StoredLines(), 0
            if match := _ROW.match(row):
                self._add(*match.groups(""))
            elif row.startswith(MARK.decode()):
                self._first_line = self._last_line

    def unfinished(self) -> list[Passage]:
        lines = self._lines  # A copy is handed out, since `Lines` remembers its text.
        return [{self._stream: _StoredLines(lines.texts[:], [], lines.numbers[:], lines.times)}] if lines.texts else []

    def _add(self, digits: str, seconds: str, clock: str, row: str) -> None:
        text = _GAP.sub(lambda gap: _FILLER * int(gap[1]), row, count=LONGEST_WINDOW // _LONGEST_GAP)
        number = self._first_line + int(digits)
        self._lines.texts.append(text)
        self._lines.numbers.append(number)
        if clock:
            self._lines.times[number] = Stamp(float(seconds), clock)
        self._size += len(text) + 1
        self._last_line = max(self._last_line, number + 1)


def _stream_in(row: str) -> Stream | None:
    try:
        return (orjson.loads(match[1]), match[2]) if (match := _STREAM.match(row)) else None
    except ValueError:
        return None
