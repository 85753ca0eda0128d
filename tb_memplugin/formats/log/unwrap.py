"""Takes off what terminals, launchers and collectors wrap around a log, and parts it by process and thread."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any

import orjson
import stringzilla

from ...errors import FormatError
from .labels import PROCESS_KEY, process_labels, split_lead
from .printed import Stamp, stamp_leading

Stream = tuple[str, str]  # the launcher's label for the process, and the logger's for the thread. Either can be "".


@dataclass
class Lines:
    """What one stream printed in a passage."""

    texts: list[str] = field(default_factory=list)
    originals: list[str] = field(default_factory=list)  # with all that led them
    numbers: list[int] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        return "\n".join(self.texts).replace("\r", "\n")

    def number_at(self, position: int) -> int:
        """That of the line which holds this position of `text`."""
        return self.numbers[bisect(self._ends, position)]

    def collected_at(self, position: int) -> Stamp | None:
        """The time that the job's own logger or a collector gave that line, or the traceback that it ends."""
        index = bisect(self._ends, position)
        if stamp := stamp_leading(self.originals[index]):
            return stamp
        start = self.text.rfind(TRACEBACK, max(position - _LONGEST_TRACEBACK, 0), position)
        first = bisect(self._ends, start)
        if start < 0 or self.numbers[index] - self.numbers[first] > _MOST_TRACEBACK_LINES:
            return None
        announcement = self.originals[first - 1] if first and _ANNOUNCES_ERROR.search(self.originals[first - 1]) else ""
        return stamp_leading(self.originals[first]) or stamp_leading(announcement)

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate(len(text) + 1 for text in self.texts))


_ESC = ("\x1b", r"\\u001[bB]", r"\\x1b", "#033", "\u241b", "\ufffd")  # as itself, and as collectors spell it
# Every branch starts with a literal, which lets the search skip ahead.
TERMINAL_CODE = re.compile("|".join([*(rf"{esc}\[[\d;?]{{0,20}}[A-Za-z]" for esc in _ESC), *"\b\0\ufeff\u200b"]))
_CODE_MARKS = ("\x1b", "\\u001", "\\x1b", "#033", "\u241b", "\ufffd", *"\b\0\ufeff\u200b")
TRACEBACK = "Traceback (most"
_LONGEST_TRACEBACK, _MOST_TRACEBACK_LINES = 1 << 15, 300
_ANNOUNCES_ERROR = re.compile(r"error|critical|fatal|exception|fail", re.IGNORECASE)
_ESCAPE = re.compile(r'\\{1,2}([nrt"])')
_ESCAPED = {"n": "\n", "r": "\r", "t": " ", '"': '"'}
_MESSAGE_KEY = re.compile(r"log|msg|message|text|textpayload|line|data|output|stderr", re.IGNORECASE)
_PROCESS_KEY = re.compile(rf"(^|_){PROCESS_KEY}$", re.IGNORECASE)

_THREAD = re.compile(r"\.\d{6} +(\d+) \S*allocator\.cc:")
_OPENS_A_LINE = re.compile(r"\s*(\d{4}-\d\d-\d\d |[IWEF]\d{4} |[IWEF] \w+/|If th|Current al|Traceback|[\[({>]\S*\d)")


def unwrap(passage: str, first_line: int) -> tuple[dict[Stream, Lines], int]:
    """Each stream's lines, numbered from `first_line`, and the number that the next passage starts at."""
    numbered = list(_lines(passage, first_line))
    split = [split_lead(line) for _, _, line in numbered]
    processes = process_labels([(labels, rest) for labels, rest in split if rest])
    threads: dict[str, str] = {}  # per process, the one that last printed a line of a report
    streams: defaultdict[Stream, Lines] = defaultdict(Lines)
    for (number, process, line), (labels, rest) in zip(numbered, split, strict=True):
        if labels:
            process = " ".join([process, *filter(processes.__contains__, labels)]).lstrip()
        if "allocator.cc:" in rest:
            threads[process] = match[1] if (match := _THREAD.search(rest)) else ""
        lines = streams[process, threads.get(process, "")]
        lines.texts.append(rest)
        lines.originals.append(line)
        lines.numbers.append(number)
    return streams, numbered[-1][0] + 1


def notebook_text(text: str) -> str:
    """The outputs of a notebook. Each stream is joined first, since an output can end mid-line."""
    streams: defaultdict[str, list[str]] = defaultdict(list)
    try:
        for cell in orjson.loads(text)["cells"]:
            for output in cell.get("outputs", ()):
                streams[output.get("name", "")] += output.get("text", ())
                if output.get("output_type") == "error":
                    streams["error"] += f"{output['ename']}: {output['evalue']}\n"
        return "\n".join("".join(pieces) for pieces in streams.values()) + "\n"
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise FormatError(f"Not a whole notebook: {error}") from None


def _lines(passage: str, first_line: int) -> Iterator[tuple[int, str, str]]:
    """Each line with its number, and with the process that a JSON record around it names."""
    lines = _rejoin(_without_terminal_codes(passage).replace("\r\n", "\n").split("\n"))
    number, previous = first_line, "start"
    for line in lines:
        if line.endswith(("}", "},")) and (record := _record(line)):
            label, text = record
        elif "\\n" in line:  # A quoted string, or JSON that was cut
            label, text = "", _ESCAPE.sub(lambda match: _ESCAPED[match[1]], line)
        else:
            if line or previous:  # Of a run of empty lines, one is enough.
                yield number, "", line
            number, previous = number + 1, line
            continue
        for inner in text.removesuffix("\n").split("\n"):
            yield number, label, inner
            number, previous = number + 1, inner


def _without_terminal_codes(text: str) -> str:
    """The search for them is slow, and most logs have none."""
    return TERMINAL_CODE.sub("", text) if any(stringzilla.contains(text, mark) for mark in _CODE_MARKS) else text


def _rejoin(lines: list[str]) -> list[str]:
    """Undoes wrapping at a fixed column, which can fall inside a word or a number."""
    widths = Counter(map(len, lines))
    width = max(widths)
    if not 60 <= width <= 250 or widths[width] < 2:
        return lines
    joined: list[list[str]] = []
    for line in lines:
        if joined and len(joined[-1][-1]) == width and line[:8] != joined[-1][0][:8] and not _OPENS_A_LINE.match(line):
            joined[-1].append(line)
        else:
            joined.append([line])
    return ["".join(pieces) for pieces in joined]


def _record(line: str) -> tuple[str, str] | None:
    try:
        fields = list(_fields(orjson.loads(line[line.index("{") :].rstrip(","))))
    except ValueError, RecursionError:
        return None
    texts = [(bool(_MESSAGE_KEY.fullmatch(key)), len(value), value) for key, value in fields if isinstance(value, str)]
    label = " ".join(f"{key}={value}" for key, value in fields if _PROCESS_KEY.search(key))
    return (label, max(texts)[2]) if texts else None


def _fields(record: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _fields(value)
        else:
            yield key, value
