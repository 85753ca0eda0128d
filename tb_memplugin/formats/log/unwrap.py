"""Takes off what terminals, launchers and collectors wrap around a log, and parts it by process and thread."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import orjson

from ...errors import FormatError


class Stream(NamedTuple):
    process: str  # the launcher's label, or "" when there is none
    thread: str


_ESC = ("\x1b", r"\\u001[bB]", r"\\x1b", "#033", "\u241b", "\ufffd")  # as itself, and as collectors spell it
# Every branch starts with a literal, which lets the search skip ahead.
TERMINAL_CODE = re.compile("|".join([*(rf"{esc}\[[\d;?]{{0,20}}[A-Za-z]" for esc in _ESC), *"\b\0\ufeff\u200b"]))
_ESCAPE = re.compile(r'\\{1,2}([nrt"])')
_ESCAPED = {"n": "\n", "r": "\r", "t": " ", '"': '"'}
_MESSAGE_KEY = re.compile(r"log|msg|message|text|textpayload|line|data|output|stderr", re.IGNORECASE)
_PROCESS_KEY = re.compile(r"(^|_)(rank|pid|pod|host|hostname|container|worker|task)(_?name|_?id)?$", re.IGNORECASE)

_CLOCK = r"\d\d?:\d\d:\d\d"
_DECORATION = rf"""
    [\s>\#|:]+
  | \d{{4}}-\d\d-\d\d[T ]{_CLOCK}(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?(?![\d.]*:\s[IWEF]\s)(?![\d.,])
  | [A-Z][a-z]{{2}}\s+\d\d?,?\s(?:\d{{4}},\s)?{_CLOCK}(?:\s[AP]M)?
  | <?std(?:err|out)>?(?:\s[FP]\s)?
  | (?:DEBUG|INFO|WARNING|ERROR)\b
"""
_LABEL = r"""
    \[[^\[\]\n]{1,120}\]
  | \([^()\n]{0,80}\b(?:pid|rank)\b[^()\n]{0,80}\)
  | (?:[\w.-]{1,60}\s)?[\w./-]{1,60}\[\d+\](?=:)
  | [\w.-]{0,60}\d(?=:\s|:$|\s+\|)
"""
_LEAD = re.compile(rf"{_DECORATION}|(?P<label>{_LABEL})", re.VERBOSE)
_NOT_A_LABEL = re.compile(rf"^\D*$|{_CLOCK}|\d/\d|%|\.\w+:\d|^\[\s*\d+\.\d+s?\]|\{{")
_SURELY_A_LABEL = re.compile(r"rank|pid|worker|default|^\[\d+,\d+\]", re.IGNORECASE)
_THREAD = re.compile(r"\.\d{6} +(\d+) \S*allocator\.cc:")
_OPENS_A_LINE = re.compile(r"\s*(\d{4}-\d\d-\d\d |[IWEF]\d{4} |[IWEF] \w+/|If th|Current al|Traceback|[\[({>]\S*\d)")


def unwrap(passage: str) -> dict[Stream, str]:
    lines = [_split_lead(line, label) for label, line in _lines(passage)]
    counts = Counter(label for label, rest in lines if rest)
    # A progress bar that cuts in can look like a label, but only once.
    real = {label for label, n in counts.items() if n > 1 or "" not in counts or _SURELY_A_LABEL.search(label)}
    threads: dict[str, str] = {}
    streams: defaultdict[Stream, list[str]] = defaultdict(list)
    for label, rest in lines:
        process = label if label in real else ""
        if "allocator.cc:" in rest:
            threads[process] = match[1] if (match := _THREAD.search(rest)) else ""
        streams[Stream(process, threads.get(process, ""))].append(rest)
    return {stream: "\n".join(texts).replace("\r", "\n") for stream, texts in streams.items()}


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


def _lines(passage: str) -> Iterator[tuple[str, str]]:
    """Each line, with the process that a JSON record around it names."""
    text = TERMINAL_CODE.sub("", passage).replace("\r\n", "\n").replace("\xa0", " ")
    for line in _rejoin(text.split("\n")):
        label = ""
        if line.endswith(("}", "},")) and (record := _record(line)):
            label, line = record
        elif "\\n" in line:  # A quoted string, or JSON that was cut
            line = _ESCAPE.sub(lambda match: _ESCAPED[match[1]], line)
        else:
            yield label, line
            continue
        for inner in line.removesuffix("\n").split("\n"):
            yield label, inner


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
    except (ValueError, RecursionError):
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


def _split_lead(line: str, label: str) -> tuple[str, str]:
    """The launcher's labels, and the line without them and without a collector's clock, level or quoting."""
    at = 0
    while at < 400 and (token := _LEAD.match(line, at)):
        at = token.end()
        if (name := token["label"]) and not _NOT_A_LABEL.search(name):
            label = f"{label} {name}".lstrip()
        elif name and name.startswith(("[Op:", "[{{")):
            return label, line[token.start() :]
    return label, line[at:]
