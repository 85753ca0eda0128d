"""All series of a logdir, and where its bytes went."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from .routing import contradiction, route
from .series import Head, Series, Tally
from .visibility import why_hidden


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


@dataclass(frozen=True)
class Query:
    hint: str | None = None
    run: str | None = None
    tag: str | None = None
    prefix: str | None = None
    search: str = ""
    hidden: bool = False
    grouped: bool = False
    by: Literal["tag", "run", "type_hint", "count", "last_step", "bytes"] = "tag"
    descending: bool = False


@dataclass(frozen=True)
class Group:
    prefix: str
    series: int
    count: int
    bytes: int


@dataclass(frozen=True)
class Listing:
    total: int
    row_count: int
    hints: dict[str, int]  # among the series that match everything but the hint
    hidden_count: int
    rows: list[Series]
    groups: list[Group]


def run_series(run: str, found: Iterable[tuple[Head, Tally]], graph_hints: dict[str, str]) -> list[Series]:
    """`found` lists each file's series, the oldest file first."""
    merged: dict[str, tuple[Head, Tally]] = {}
    for head, tally in found:
        if earlier := merged.get(head.name):
            head, tally = earlier[0] if earlier[0].plugin or not head.plugin else head, earlier[1].then(tally)
        merged[head.name] = head, tally
    return [_series(run, *merged[name], graph_hints) for name in sorted(merged)]


def _series(run: str, head: Head, tally: Tally, graph_hints: dict[str, str]) -> Series:
    hint, rule = route(head, graph_hints)
    return Series(
        run=run,
        tag=head.name,
        type_hint=hint,
        routed_by=rule,
        plugin_name=head.plugin or None,
        display_name=head.display_name or None,
        description=head.description or None,
        dtype=head.dtype,
        shape=head.shape,
        count=tally.values,
        first_step=tally.first_step,
        last_step=tally.last_step,
        min_step=tally.lowest_step,
        max_step=tally.highest_step,
        bytes=tally.bytes,
        contradiction=contradiction(hint, head),
        hidden=why_hidden(head, tally),
    )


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


def prefix_of(tag: str) -> str:
    return tag.partition("/")[0]


def list_series(series: list[Series], query: Query, start: int, length: int) -> Listing:
    search = query.search.strip().lower()
    matching = [
        one
        for one in series
        if query.run in (None, one.run)
        and query.tag in (None, one.tag)
        and (query.prefix is None or prefix_of(one.tag) == query.prefix)
        and (not search or search in f"{one.run} {one.tag} {one.display_name or ''} {one.description or ''}".lower())
    ]
    hints = dict(Counter(one.type_hint for one in matching).most_common())
    matching = [one for one in matching if query.hint in (None, one.type_hint)]
    hidden = [one for one in matching if one.hidden and one.hidden[0].extent != "sampled"]
    matching = hidden if query.hidden else matching
    page = slice(start, start + length)
    if query.grouped:
        groups = _groups(matching)
        by = query.by if query.by in ("count", "bytes") else "prefix"
        groups.sort(key=lambda group: getattr(group, by), reverse=query.descending)
        return Listing(len(series), len(groups), hints, len(hidden), [], groups[page])
    matching.sort(key=lambda one: getattr(one, query.by), reverse=query.descending)
    return Listing(len(series), len(matching), hints, len(hidden), matching[page], [])


def _groups(series: list[Series]) -> list[Group]:
    sums: dict[str, list[int]] = {}
    for one in series:
        total = sums.setdefault(prefix_of(one.tag), [0, 0, 0])
        total[:] = total[0] + 1, total[1] + one.count, total[2] + one.bytes
    return [Group(prefix, *total) for prefix, total in sums.items()]
