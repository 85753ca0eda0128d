"""Picks allocator reports and out-of-memory errors out of a job's output, and nothing else: it may hold secrets.

It takes the reader's own steps, in the reader's own blocks, and keeps the characters that the parsers found. So the
excerpts give the answers that the whole output would, however it was cut into pieces.
"""

import contextlib
import copy
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ...errors import FormatError
from ...memory.failures.incident import Incident
from .labels import may_hold_a_secret
from .match import Parsed, messages_in
from .passages import Passage, Passages, is_notebook
from .printed import Stamp
from .scan import BLOCK, LONGEST_WINDOW, MARGIN, has_needle, without_markup
from .statements import Detail, Printed, ReportLine, ReportPart
from .stored import HEADING, written
from .unwrap import notebook_text

_OVERLAP = 64  # bytes, for a needle that straddles two pieces
_MOST_HINTS = 1 << 16  # bytes


class Refusal(NamedTuple):
    """A request that the BFC allocator gave up on, and so may have left a dump of."""

    allocator: str | None
    stamp: Stamp | None
    is_report: bool  # and not an exception's text


@dataclass
class Excerpt:
    text: bytearray = field(default_factory=bytearray)
    refusals: list[Refusal] = field(default_factory=list)


class Excerpts:
    """The excerpts are `settled`, which is only ever added to, and then `rest()`, which later output can change."""

    def __init__(self) -> None:
        self._filter = _Filter()
        self._block = bytearray()  # what the filter has not had yet
        self._size = self._open_until = 0  # of the output, and where in it the latest message is sure to have ended
        self._latest = b""
        self._is_plain = True  # whether a needle shows in the bytes as they are
        self.settled = Excerpt()

    def feed(self, data: bytes) -> bool:
        """Whether the excerpts may have changed. For output without a message, it costs a byte search."""
        searched, before = self._latest + data, len(self.settled.text)
        self._latest, is_open = searched[-_OVERLAP:], self._size < self._open_until
        if self._size < _OVERLAP and searched.startswith((b"\xff\xfe", b"\xfe\xff")):
            self._is_plain = False
        self._size += len(data)
        if not self._is_plain or has_needle(without_markup(searched)):
            self._open_until, is_open = self._size + MARGIN, True
        self._block += data
        if len(self._block) >= BLOCK and not self._may_be_notebook():
            whole = len(self._block) // BLOCK * BLOCK
            for at in range(0, whole, BLOCK):
                self._filter.add(self._filter.passages.feed(bytes(self._block[at : at + BLOCK])), self.settled)
            del self._block[:whole]
        return is_open or len(self.settled.text) > before

    def rest(self) -> Excerpt:
        """As it would be if the output ended here. This reads all of the passage that is still open."""
        data, ahead, rest = bytes(self._block), copy.deepcopy(self._filter), Excerpt()
        if self._may_be_notebook():
            with contextlib.suppress(FormatError):
                data = notebook_text(data.decode("utf-8-sig", "replace")).encode()
        ahead.add([*ahead.passages.feed(data), *ahead.passages.unfinished()], rest)
        return rest

    def _may_be_notebook(self) -> bool:
        """One is held back, since it can only be read whole."""
        return self._size == len(self._block) < LONGEST_WINDOW and is_notebook(self._block)


class _Filter:
    def __init__(self) -> None:
        self.passages = Passages()
        self._heading = HEADING
        self._hints = b""  # what a healthy job prints too, held back until there is something that it could be about
        self._aliases: dict[str, str] = {}

    def add(self, passages: Iterable[Passage], excerpt: Excerpt) -> None:
        for (process, thread), lines in (pair for passage in passages for pair in passage.items()):
            messages = list(messages_in(lines))
            if not (stated := [each.printed for each in messages if each.printed]):
                continue
            times = {printed.line: printed.collected for printed in stated if printed.collected}
            spans = (span for message in messages for span in message.spans())
            text = written((self._safe(process), thread), lines, spans, times)
            if self._heading and all(map(_is_hint, messages)):
                self._hints = (self._hints if len(self._hints) < _MOST_HINTS else b"") + text
            else:
                excerpt.text += self._heading + self._hints + text
                excerpt.refusals += filter(None, map(_refusal, stated))
                self._heading = self._hints = b""

    def _safe(self, process: str) -> str:
        """A number stands in for a prefix that tells processes apart, but says more than who they are."""
        if may_hold_a_secret(process):
            return self._aliases.setdefault(process, f"[process {len(self._aliases)}]")
        return process


def _is_hint(message: Parsed) -> bool:
    return not message.printed or (isinstance(message.printed.statement, Detail) and not message.entry.stands_alone)


def _refusal(printed: Printed) -> Refusal | None:
    told = printed.statement
    if isinstance(told, ReportLine) and told.part in (ReportPart.HEADER, ReportPart.CLOSING_HEADER):
        return Refusal(told.allocator, printed.stamp, is_report=True)
    if isinstance(told, Incident) and told.runtime.allocator_kind in ("bfc", None):
        return Refusal(told.allocator, printed.stamp, is_report=False)
    return None
