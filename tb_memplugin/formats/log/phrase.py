"""The one way in which a parser looks at text. It notes what was found, so that `run` can store that and no more."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

Span = tuple[int, int]
# In a pattern: an escape, a character class, or a bracket of a group
_TOKEN = re.compile(r"\\.|\[(?:\\.|[^\]])*\]|(?P<looks_around>\(\?<?=)|(?P<opens>\()|(?P<closes>\))")


@dataclass(frozen=True)
class Phrase:
    """A regular expression in which a space stands for any white space, so that rewrapped lines still match.

    Start it with a literal and bound its repeats: matching then stays linear however long a line is. Put free text
    that it only passes over, such as a command line, in a group named `unread`. That is never stored.
    """

    text: str

    @staticmethod
    @cache
    def literally(words: str) -> Phrase:
        return Phrase(" ".join(map(re.escape, words.split(" "))))

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """Compiled on first use, since one log needs few of the phrases."""
        return re.compile(self.text.replace(" ", r"\s+"))

    def search(self, text: str | Stretch) -> re.Match[str] | None:
        return next(self.finditer(text), None)

    def finditer(self, text: str | Stretch) -> Iterator[re.Match[str]]:
        for match in self.regex.finditer(text if isinstance(text, str) else text.text):
            if isinstance(text, Stretch):
                text.readings.append(Reading(self, match, text.start))
            yield match

    def spans(self, match: re.Match[str]) -> list[Span]:
        """What one of its matches rests on, which includes the text that it looked ahead or back at."""
        whole = self._with_context.match(match.string, match.start(), match.endpos) or match
        start = min(start for start, _ in whole.regs if start >= 0)
        end = max(end for _, end in whole.regs)
        if "unread" in self.regex.groupindex and match["unread"]:
            return [(start, match.start("unread")), (match.end("unread"), end)]
        return [(start, end)]

    @cached_property
    def _with_context(self) -> re.Pattern[str]:
        """The same, with a capturing group inside each positive lookahead and lookbehind."""
        open_groups: list[bool] = []

        def capture(token: re.Match[str]) -> str:
            if token["closes"]:
                return "))" if open_groups.pop() else ")"
            if token.lastgroup:
                open_groups.append(bool(token["looks_around"]))
            return token[0] + "(" * bool(token["looks_around"])

        return re.compile(_TOKEN.sub(capture, self.regex.pattern))


class Reading(NamedTuple):
    phrase: Phrase
    match: re.Match[str]
    offset: int  # of the stretch that it was found in


@dataclass(frozen=True, eq=False)
class Stretch:
    """Some of a process's text. Whatever is found in it is added to `readings`."""

    text: str
    start: int
    readings: list[Reading]

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, part: slice) -> Stretch:
        return Stretch(self.text[part], self.start + part.indices(len(self))[0], self.readings)

    def __contains__(self, words: str) -> bool:
        return bool(Phrase.literally(words).search(self))

    @property
    def first_line(self) -> Stretch:
        return self[: len(self.text.partition("\n")[0])]

    @property
    def last_line(self) -> Stretch:
        return self[self.text.rfind("\n") + 1 :]

    def up_to(self, end: Phrase) -> Stretch:
        return self[: match.start()] if (match := end.search(self)) else self

    def places_of(self, words: str) -> list[Span]:
        """Where they stand in the process's text."""
        matches = Phrase.literally(words).finditer(self.text)
        return [(self.start + match.start(), self.start + match.end()) for match in matches]
