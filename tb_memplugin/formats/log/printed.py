"""Sizes and times as the frameworks print them."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from ...memory.failures.incident import Incident
from ...memory.sizes import LARGEST, PREFIXES, Amount

SIZE = r"\d{1,20}(?:[.,]\d{1,3})?\s?(?:[KMGTPE]iB|[Bb]ytes|B\b)"
# The TPU, Apple's backend, NumPy, Ray and the kernel spell binary units as "1.5G", "1.5 GB", "201. GiB" and "512kB".
LOOSE_SIZE = r"\d{1,20}(?:\.\d{0,3})?\s?(?:[KkMGTPE]i?[Bb]?\b|[Bb]ytes|B\b)"
NUMBER = r"\d{1,9}(?:\.\d{1,6})?"  # of a size whose unit stands elsewhere
# A bare number that the text ends on may have been cut.
FIGURE = rf"(?:{SIZE}|\d{{1,20}}(?=[\s\",|A-HJ-Z]|InUse))"
_PARTS = re.compile(rf"(\d+)(?:[.,](\d*))?\s?([k{PREFIXES}](?=i?[Bb]?\b|iB))?")
# What the logger of TensorFlow and XLA starts a line with, in its three styles
_STAMP = re.compile(
    r"(?P<date>\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d+): [IWEF] "
    r"|[IWEF](?:0000 00:00:(?P<epoch>\d{9,10}\.\d+)|(?P<yearless>\d{4} \d\d:\d\d:\d\d\.\d+)) "
)


_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_COLLECTED = re.compile(
    rf"(?:(?:(?P<year>\d{{4}})[-/])?(?P<month>\d\d)[-/]|(?P<name>{'|'.join(_MONTHS)}) +)(?P<day>\d\d?)[T ]"
    r"(?P<time>\d\d:\d\d:\d\d(?:[.,]\d{1,9})?)(?P<zone>Z|[+-]\d\d:?\d\d)?"
)
_ANY_LEAP_YEAR = 2000
ZONE_STEP, WIDEST_ZONE = 900, 14 * 3600  # Local time differs from UTC by whole quarter hours.
ZONE_OFFSETS = range(-WIDEST_ZONE, WIDEST_ZONE + 1, ZONE_STEP)


class Stamp(NamedTuple):
    seconds: float
    clock: str  # "epoch", "date" (local time read as UTC) or "yearless"

    def dated(self, incident: Incident) -> Incident:
        """The incident with this as its time. A time without a year can only be compared with others like it."""
        time = None if self.clock == "yearless" else self.seconds
        return replace(incident, time=time, time_is_utc=self.clock == "epoch")


@lru_cache(maxsize=1024)
def amount(text: str) -> Amount:
    """The interval of byte counts that print as this text."""
    match = _PARTS.match(text)
    assert match
    whole, decimals, prefix = match.groups("")
    if not prefix:
        return Amount.exactly(min(int(whole), LARGEST))
    unit = 1024 ** (PREFIXES.index(prefix.upper()) + 1)
    # In halves of the last printed digit, which is how far rounding can have moved the figure
    halves, per_unit = 2 * int(whole + decimals), 2 * 10 ** len(decimals)
    value = (halves * unit + per_unit // 2) // per_unit
    low = -(-(halves - 1) * unit // per_unit)
    high = (halves + 1) * unit // per_unit + unit // 1024 - 1  # TensorFlow truncates to the next smaller unit first.
    return Amount(*(min(max(bound, 0), LARGEST) for bound in (value, low, high)))


def logger_prefix(text: str, position: int) -> re.Match[str] | None:
    """The one on the line that holds this position."""
    start = max(position - 300, 0)
    matches = list(_STAMP.finditer(text, max(text.rfind("\n", start, position), start), position))
    return matches[-1] if matches else None


def stamp_before(text: str, position: int) -> Stamp | None:
    """The logger's time on the line that holds this position."""
    if not (prefix := logger_prefix(text, position)):
        return None
    clock = str(prefix.lastgroup)
    spelled = prefix[clock]
    if clock == "epoch":
        return Stamp(float(spelled), clock)
    dated = spelled if clock == "date" else f"{_ANY_LEAP_YEAR}-{spelled[:2]}-{spelled[2:]}"
    return _stamp(dated, clock)


def stamp_leading(line: str) -> Stamp | None:
    """The time near the start of a line, as Python's logging, syslog and log collectors write it."""
    if not (match := _COLLECTED.search(line, 0, 120)):
        return None
    time = match["time"].replace(",", ".")
    if not match["year"]:
        month = match["month"] or f"{_MONTHS.index(match['name']) + 1:02}"
        return _stamp(f"{_ANY_LEAP_YEAR}-{month}-{int(match['day']):02} {time}", "yearless")
    zone = match["zone"]
    stamp = _stamp(f"{match['year']}-{match['month']}-{match['day']} {time}", "epoch" if zone else "date")
    if not (stamp and zone) or zone == "Z":
        return stamp
    offset = int(zone[1:3]) * 3600 + int(zone[-2:]) * 60
    return Stamp(stamp.seconds + (offset if zone[0] == "-" else -offset), stamp.clock)


def _stamp(date_and_time: str, clock: str) -> Stamp | None:
    whole, _, fraction = date_and_time.partition(".")
    try:
        moment = datetime.fromisoformat(whole).replace(tzinfo=UTC)
    except ValueError:
        return None
    return Stamp(moment.timestamp() + float(f"0.{fraction}0"), clock)
