"""Where a logdir's bytes went."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from .series import Series


@dataclass(frozen=True)
class Usage:
    name: str
    bytes: int
    is_series: bool = True


@dataclass(frozen=True)
class Disk:
    """Each of the three lists adds up to `total_bytes`, the size of the event files."""

    total_bytes: int
    by_hint: list[Usage]
    by_tag: list[Usage]
    by_run: list[Usage]


def disk_usage(series: list[Series], other_bytes: Mapping[str, Counter[str]]) -> Disk:
    """`other_bytes` holds, per run, the bytes that belong to no series."""
    hints: Counter[str] = Counter()
    tags: Counter[str] = Counter()
    runs = Counter({run: parts.total() for run, parts in other_bytes.items()})
    for one in series:
        hints[one.type_hint] += one.bytes
        tags[one.tag] += one.bytes
        runs[one.run] += one.bytes
    parts = [Usage(name, size, False) for name, size in sum(other_bytes.values(), Counter[str]()).items()]

    def ranked(sizes: Counter[str], extra: list[Usage]) -> list[Usage]:
        return sorted([*(Usage(name, size) for name, size in sizes.items()), *extra], key=lambda usage: -usage.bytes)

    return Disk(runs.total(), ranked(hints, parts), ranked(tags, parts), ranked(runs, []))
