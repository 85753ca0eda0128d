"""Byte counts: as people read and type them, and as far as a rounded figure pins them down."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

KIB, MIB, GIB = 1 << 10, 1 << 20, 1 << 30
LARGEST = (1 << 62) - 1
PREFIXES = "KMGTPE"


@dataclass(frozen=True)
class Amount:
    """A best value, and the closed interval that certainly holds the true one."""

    value: int
    low: int
    high: int

    @classmethod
    def exactly(cls, value: int) -> Amount:
        return cls(value, value, value)

    @property
    def exact(self) -> bool:
        return self.low == self.high

    def __add__(self, other: Amount) -> Amount:
        return Amount(self.value + other.value, self.low + other.low, self.high + other.high)

    def __sub__(self, other: Amount) -> Amount:
        """What is left, which is never less than nothing."""
        return Amount(max(self.value - other.value, 0), max(self.low - other.high, 0), max(self.high - other.low, 0))

    def __str__(self) -> str:
        return format_size(self.value)

    def beside(self, *others: Amount | None) -> str:
        """Its text, with the exact bytes if it would otherwise read the same as a different one of the others."""
        if self.exact and any(other and str(other) == str(self) and not other.overlaps(self) for other in others):
            return f"{self} ({self.value:,} bytes)"
        return str(self)

    def exceeds(self, other: Amount) -> bool | None:
        """None when the rounding leaves it open."""
        if self.low > other.high:
            return True
        return False if self.high <= other.low else None

    def overlaps(self, other: Amount) -> bool:
        return self.low <= other.high and other.low <= self.high

    def narrowed(self, other: Amount | None) -> Amount:
        """What two readings of one figure say together. A reading that disagrees adds nothing."""
        if other is None or not self.overlaps(other):
            return self
        low, high = max(self.low, other.low), min(self.high, other.high)
        return Amount(min(max(self.value, low), high), low, high)

    def at_most(self, other: Amount) -> Amount:
        return Amount(min(self.value, other.value), min(self.low, other.low), min(self.high, other.high))

    def rounded_up(self, granule: int) -> Amount:
        return Amount(*(-(-n // granule) * granule for n in (self.value, self.low, self.high)))


def value_of(amount: Amount | None) -> int | None:
    return None if amount is None else amount.value


def exact_or_none(value: int | None) -> Amount | None:
    return None if value is None else Amount.exactly(value)


def agree(one: Amount | None, other: Amount | None) -> bool:
    """Whether two readings can be of the same figure. A missing one contradicts nothing."""
    return one is None or other is None or one.overlaps(other)


# frontend/ui/format.ts has this and `format_share` too. tests/data/formatting.json holds both to the same results.
@lru_cache(maxsize=256)  # One explanation repeats its few figures dozens of times.
def format_size(size: float | None) -> str:
    if size is None:
        return "unknown"
    power = min(max(int(abs(size)).bit_length() - 1, 0) // 10, len(PREFIXES))
    if power == 0:
        return f"{size:.0f} B"
    return f"{_decimal(size / 1024**power, 2)} {PREFIXES[power - 1]}iB"


def format_beside(size: int | None, *others: int | None) -> str:
    """`Amount.beside`, for plain numbers."""
    return format_size(None) if size is None else Amount.exactly(size).beside(*map(exact_or_none, others))


def format_share(share: float) -> str:
    """A percentage that never rounds to 0% or 100% unless it is exactly that."""
    if 0 < share < 0.001:
        return "<0.1%"
    if share != 1 and abs(share - 1) < 0.001:
        return "99.9%" if share < 1 else "100.1%"
    decimals = 1 if share < 0.1 or abs(share - 1) < 0.01 else 0
    return f"{_decimal(100 * share, decimals)}%"


def _decimal(number: float, decimals: int) -> str:
    """Without trailing zeros. A tie goes to the even digit, as in the frameworks' own logs."""
    text = f"{number:.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def listed(items: list[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


# frontend/ui/typed.ts checks a field by the same rules. tests/data/formatting.json holds both to them.
_TYPED = re.compile(rf"(\d+(?:\.\d*)?|\.\d+)\s*(?:([{PREFIXES}])(i?))?(b|bytes?)?", re.IGNORECASE)


def parse_size(text: str) -> int:
    """Bytes from "16MiB", "16M" (both binary), "16 MB" (decimal) or "16,777,216"."""
    typed = text.strip()
    if re.fullmatch(r"\d{1,3}(,\d{3})+\s*(b|bytes)?", typed, re.IGNORECASE):
        typed = typed.replace(",", "")
    if not (match := _TYPED.fullmatch(typed)):
        raise ValueError(f"{text!r} is not a size. Write it like 512MiB, 1.5GiB or 1048576.")
    number, prefix, binary, suffix = match.groups()
    base = 1000 if suffix and not binary else 1024
    size = int(Decimal(number) * base ** (PREFIXES.index(prefix.upper()) + 1 if prefix else 0))
    if not 0 < size <= LARGEST:
        raise ValueError(f"{text!r} is out of range: a size is at least 1 byte and under 4 EiB.")
    return size
