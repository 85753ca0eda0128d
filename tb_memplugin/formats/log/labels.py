"""What launchers and collectors put before each line: a clock, a level, quoting, and the label of a rank."""

import re
from collections import Counter, defaultdict
from itertools import groupby

_CLOCK = r"\d\d?:\d\d:\d\d"
# Quoting, a collector's date in two styles (but not the logger's own), the stream, and the level
_DECORATION = rf"""
    [\s>\#|:]+
  | \d{{4}}-\d\d-\d\d[T ]{_CLOCK}(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?(?![\d.]*:\s[IWEF]\s)(?![\d.,])
  | [A-Z][a-z]{{2}}\s+\d\d?,?\s(?:\d{{4}},\s)?{_CLOCK}(?:\s[AP]M)?
  | <?std(?:err|out)>?(?:\s[FP]\s)?
  | (?:DEBUG|INFO|WARNING|ERROR)\b
"""
# As in "[rank3]", Ray's "(Worker pid=42)", syslog's "python[42]:", and Slurm's "3:" or Compose's "worker-3 |"
_LABEL = r"""
    \[[^\[\]\n]{1,120}\]
  | \([^()\n]{0,80}\b(?:pid|rank)\b[^()\n]{0,80}\)
  | (?:[\w.-]{1,60}\s)?[\w./-]{1,60}\[\d+\](?=:)
  | [\w.-]{0,60}\d(?=:\s|:$|\s+\|)
"""
_LEAD = re.compile(rf"{_DECORATION}|(?P<label>{_LABEL})", re.VERBOSE)
# No digit, a time, a progress bar, a source line, the kernel's clock, or code
_NOT_A_LABEL = re.compile(rf"^\D*$|{_CLOCK}|\d/\d|%|\.\w+:\d|^\[\s*\d+\.\d+s?\]|\{{")
_SURELY_A_LABEL = re.compile(r"rank|pid|worker|default|^\[\d+,\d+\]", re.IGNORECASE)
PROCESS_KEY = r"(?:rank|pid|pod|host|hostname|container|worker|task)(?:_?name|_?id)?"
_PROCESS_FIELD = re.compile(rf"(?:{PROCESS_KEY}|\b(?:ip|node|gpu|device|tid|thread))=[\w.:-]*", re.IGNORECASE)
# Any other field that is not a small number, an address that can have a login, or a word for a secret
_SECRET = re.compile(r"=(?!\d{1,4}\b)|[@?]|://|(?:key|token|secret|passw(?:or)?d|bearer|auth)(?![a-z])", re.IGNORECASE)
_LONG_WORD = re.compile(r"[A-Za-z\d]{16,}")
_OWN_BRACKETS = ("[Op:", "[{{", "[executable_name", "[Errno", "[WinError")  # They begin a message's own text.
_LONGEST_LEAD = 400
_NUMBER = re.compile(r"\d+")
_WORD_WITH_DIGIT = re.compile(r"[a-f]*\d[\da-f]*")
_MOST_RANKS = 1024  # for a bare number that only ever rises. Above this it is a clock.
_MOST_TEXTS = 3
_SMALLEST_EPOCH = 10**9
Labels = tuple[str, ...]


def split_lead(line: str) -> tuple[Labels, str]:
    """The labels at the start of the line, and the line without all that leads it."""
    labels, at = [], 0
    while at < _LONGEST_LEAD and (token := _LEAD.match(line, at)):
        name = token["label"]
        if name and name.startswith(_OWN_BRACKETS):
            break
        if name and not _NOT_A_LABEL.search(name):
            labels.append(name)
        at = token.end()
    return tuple(labels), line[at:]


def may_hold_a_secret(label: str) -> bool:
    """Whether it has more in it than the name, number or address of a process."""
    rest = _PROCESS_FIELD.sub("", label)
    is_random = any(len(_NUMBER.findall(word)) > 2 for word in _LONG_WORD.findall(rest))
    return len(label) > _LONGEST_LEAD or is_random or bool(_SECRET.search(rest))


def process_labels(lines: list[tuple[Labels, str]]) -> set[str]:
    """Given the labels and text of a passage's lines, the labels that name a process.

    A line number or a collector's clock looks just like a rank, so the labels of one shape are judged together.
    """
    real, by_shape = set(), defaultdict(list)
    shapes: dict[str, str | None] = {}
    for labels, text in lines:
        for label in labels:
            if label not in shapes:
                shapes[label] = None if _SURELY_A_LABEL.search(label) else _WORD_WITH_DIGIT.sub("#", label)
            if shape := shapes[label]:
                by_shape[shape].append((label, text))
            else:
                real.add(label)
    for found in by_shape.values():
        real |= _ranks_among(found, on_every_line=len(found) == len(lines))
    return real


def _ranks_among(found: list[tuple[str, str]], on_every_line: bool) -> set[str]:
    counts = Counter(label for label, _ in found)
    in_turn = [label for label, _ in groupby(label for label, _ in found)]
    numbers = [int(match[0][:20]) if (match := _NUMBER.search(label)) else 0 for label in in_turn]
    if min(numbers) >= _SMALLEST_EPOCH:
        return set()
    never_returns = len(in_turn) == len(counts) > 1 and numbers in (sorted(numbers), sorted(numbers, reverse=True))
    if len(counts) > max(len(found) / 2, 1):
        # Nearly every line has a label of its own. They are ranks only if they all say much the same.
        texts = {_NUMBER.sub("", text) for _, text in found}
        may_be_line_numbers = never_returns and 0 not in numbers
        return set(counts) if len(texts) <= (1 if may_be_line_numbers else _MOST_TEXTS) else set()
    if never_returns and min(numbers) > _MOST_RANKS:
        return set()
    # A progress bar that cuts into a line can look like a label, but only once.
    return {label for label, count in counts.items() if count > 1 or on_every_line or len(counts) > 1}
