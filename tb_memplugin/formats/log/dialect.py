"""How a message is described. The scanner, the parser, the tab's probe and `run`'s filter work from its entry."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ...memory.sizes import Amount
from .phrase import Phrase, Reading, Stretch
from .printed import SIZE, amount
from .statements import Statement

_MOST_BEFORE, _MOST_AFTER = 300, 1500  # characters around a message that its parser sees


class SizePhrases:
    """The phrases in which a message states its figures, by name. In each, # stands for the size."""

    def __init__(self, **wordings: str | tuple[str, ...]) -> None:
        pairs = [
            (name, text) for name, texts in wordings.items() for text in ([texts] if isinstance(texts, str) else texts)
        ]
        self._phrases = tuple(Phrase(text.replace("#", f"({SIZE})")) for _, text in pairs)
        # The search for a phrase that starts with its size would try every digit. It begins near its longest word.
        self._words = [(name, max(text.split(), key=len) if text[0] == "#" else "") for name, text in pairs]

    def stated_in(self, stretch: Stretch) -> dict[str, Amount]:
        figures = {}
        for (name, word), phrase in zip(self._words, self._phrases, strict=True):
            if (
                name not in figures
                and (at := stretch.text.find(word)) >= 0
                and (match := phrase.search(stretch[max(at - 60, 0) :]))
            ):
                figures[name] = amount(match[1])
        return figures


@dataclass(frozen=True, eq=False)
class Message:
    """A match of an entry's pattern, as its parser gets it."""

    matches: list[re.Match[str]]  # just one, unless the entry comes in runs
    earliest: int  # where the message before it ends
    latest: int  # where the message after it starts
    readings: list[Reading] = field(default_factory=list)  # what the parser has found around it

    def __getitem__(self, group: str) -> str:
        """A named group of the pattern, or "" if it took no part in the match."""
        return self.matches[0][group] or ""

    def amounts(self, *groups: str) -> dict[str, Amount]:
        """The sizes in those of these groups that took part in the match."""
        return {group: amount(self[group]) for group in groups if self[group]}

    @property
    def before(self) -> Stretch:
        start = self.matches[0].start()
        return self._stretch(max(start - _MOST_BEFORE, self.earliest), start)

    @property
    def after(self) -> Stretch:
        end = self.matches[-1].end()
        return self._stretch(end, min(end + _MOST_AFTER, self.latest))

    def widened(self, before: int, after: int) -> Stretch:
        """The message itself, with so many characters on each side."""
        return self._stretch(max(self.matches[0].start() - before, 0), self.matches[-1].end() + after)

    def _stretch(self, start: int, end: int) -> Stretch:
        return Stretch(self.matches[0].string[start:end], start, self.readings)


Parser = Callable[[Message], Statement | None]  # None for a look-alike


@dataclass(frozen=True, eq=False, kw_only=True)
class Entry:
    """One message."""

    # Its needles: plain text of four bytes or more, of which the message has at least one. The scan is fast only if
    # a healthy job seldom prints their first four bytes, which is why some begin in the middle of a word.
    scan_for: tuple[str, ...]
    pattern: Phrase
    parse: Parser
    reach: int = 256  # how many bytes after `scan_for` the lines that the parser reads can be
    # False for a message that says nothing without another nearby. Its `scan_for` may then be common words.
    stands_alone: bool = True
    comes_first: bool = False  # whether it can be printed before that other message
    is_aside: bool = False  # whether it can stand inside another message, whose text must then not end at it
    needs_neighbour: bool = False  # whether it is so common a phrase that it counts only beside another such
    comes_in_runs: bool = False  # whether consecutive matches are parsed together, for speed

    @property
    def ends_other_messages(self) -> bool:
        return not (self.is_aside or self.comes_first)


@dataclass
class Dialect:
    """The messages of one source."""

    entries: list[Entry] = field(default_factory=list)

    def message(self, *, scan_for: tuple[str, ...], pattern: str, **options: Any) -> Callable[[Parser], Parser]:
        """Adds an entry whose parser is the decorated function. `options` are the other fields of `Entry`."""

        def add(parse: Parser) -> Parser:
            self.entries.append(Entry(scan_for=scan_for, pattern=Phrase(pattern), parse=parse, **options))
            return parse

        return add
