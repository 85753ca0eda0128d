"""Finds the known messages in one process's text, and has each parsed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

import stringzilla

from ...memory.failures.incident import Incident
from .dialect import Entry, Message
from .dialects import ENTRIES
from .phrase import Span
from .printed import logger_prefix, stamp_before
from .scan import merged, spans_around
from .statements import Printed, Statement
from .unwrap import Lines

_NEAR, _LONGEST_MATCH = 256, 1024  # characters from a needle to the start of its message, and from there to the end
_NEIGHBOURHOOD = 500  # characters within which another message counts as a neighbour


class _Run(NamedTuple):
    """A match of an entry or, for one that comes in runs, consecutive matches."""

    entry: Entry
    matches: list[re.Match[str]]

    @property
    def start(self) -> int:
        return self.matches[0].start()

    @property
    def end(self) -> int:
        return self.matches[-1].end()


class Parsed(NamedTuple):
    entry: Entry
    message: Message
    printed: Printed | None  # None for a look-alike

    def spans(self) -> Iterator[Span]:
        """The parts of the text that it takes to find this message again, and to parse it to the same effect."""
        entry, message, _ = self
        for match in {message.matches[0], message.matches[-1]}:
            if prefix := logger_prefix(match.string, match.start()):
                yield prefix.span()
        for match in message.matches:
            yield from entry.pattern.spans(match)
        if not any(needle in message.matches[0][0] for needle in entry.scan_for):
            near = message.widened(_LONGEST_MATCH, _LONGEST_MATCH)
            for needle in entry.scan_for:
                yield from near.places_of(needle)
        for phrase, match, offset in message.readings:
            yield from ((start + offset, end + offset) for start, end in phrase.spans(match))


def statements_in(lines: Lines) -> list[Printed]:
    """In the order in which they were printed."""
    return _in_time_order([printed for _, _, printed in messages_in(lines) if printed])


def messages_in(lines: Lines) -> Iterator[Parsed]:
    runs = _without_isolated(list(_runs(lines.text)))
    for run, previous, following in _with_neighbours(runs):
        earliest, latest = previous[0].end if previous else 0, following[0].start if following else len(lines.text)
        message = Message(run.matches, earliest, latest)
        statement = run.entry.parse(message)
        yield Parsed(run.entry, message, None if statement is None else _printed(statement, run, lines))


def _printed(statement: Statement, run: _Run, lines: Lines) -> Printed:
    # A log viewer may list the newest line first, so the earlier stamp is not always that of the first line.
    stamps = sorted(filter(None, (stamp_before(lines.text, at) for at in {run.start, run.matches[-1].start()})))
    first, last = (stamps[0], stamps[-1]) if stamps else (None, None)
    collected = lines.collected_at(run.start) if isinstance(statement, Incident) and not first else None
    return Printed(statement, lines.number_at(run.start), first, last, collected)


def _with_neighbours(runs: list[_Run]) -> Iterator[tuple[_Run, list[_Run], list[_Run]]]:
    """Each run with the one, if any, at which its text ends on either side."""
    main_runs = [run for run in runs if run.entry.ends_other_messages]
    passed = 0  # of the main runs
    for run in runs:
        previous = main_runs[max(passed - 1, 0) : passed]
        passed += run.entry.ends_other_messages
        yield run, previous, main_runs[passed : passed + 1]


def _without_isolated(runs: list[_Run]) -> list[_Run]:
    return [
        run
        for run, previous, following in _with_neighbours(runs)
        if not run.entry.needs_neighbour or any(_are_neighbours(run, other) for other in previous + following)
    ]


def _runs(text: str) -> Iterator[_Run]:
    found = list(_matches(text))
    found.sort(key=lambda pair: pair[1].start())
    for entry, pairs in groupby(found, key=lambda pair: pair[0]):
        matches = [match for _, match in pairs]
        yield from [_Run(entry, matches)] if entry.comes_in_runs else (_Run(entry, [match]) for match in matches)


def _matches(text: str) -> Iterator[tuple[Entry, re.Match[str]]]:
    """Patterns are far slower than a byte search, so each is tried only near its needles."""
    data = _one_byte_each(text)
    places: dict[str, list[tuple[int, int]]] = {}
    for entry in ENTRIES:
        for needle in entry.scan_for:
            if needle not in places:
                places[needle] = _places_of(needle, data)
        near_needles = merged(place for needle in entry.scan_for for place in places[needle])
        for start, end in [(0, len(text))] if entry.comes_in_runs else near_needles:
            for match in entry.pattern.regex.finditer(text, max(start, 0), end + _LONGEST_MATCH):
                if match.start() >= end:
                    break
                yield entry, match


def _places_of(needle: str, data: bytes) -> list[tuple[int, int]]:
    """Wrapping may have parted the needle's words, so they are looked for one by one."""
    words = _words_of(needle)
    return list(spans_around(data, words[0], _NEAR)) if all(stringzilla.contains(data, word) for word in words) else []


@cache
def _words_of(needle: str) -> list[bytes]:
    """The longest first."""
    return sorted(_one_byte_each(needle).split(), key=len, reverse=True)


def _one_byte_each(text: str) -> bytes:
    return text.encode("latin-1", "replace")


def _are_neighbours(run: _Run, other: _Run) -> bool:
    return other.entry.needs_neighbour and abs(other.start - run.start) < _NEIGHBOURHOOD


def _in_time_order(statements: list[Printed]) -> list[Printed]:
    """Log viewers list the newest line first. Exceptions are left out of the count, since they repeat older lines."""
    stamps = [each.stamp for each in statements if each.stamp and not isinstance(each.statement, Incident)]
    moves = [later.seconds - earlier.seconds for earlier, later in pairwise(stamps) if later.clock == earlier.clock]
    if sum(move < 0 for move in moves) <= 3 * sum(move > 0 for move in moves):
        return statements
    return [replace(each, line=same_place.line) for each, same_place in zip(statements[::-1], statements, strict=True)]
