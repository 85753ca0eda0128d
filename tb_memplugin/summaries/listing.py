"""The catalogue as the page lists it: filtered, sorted or grouped, and a page at a time."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Literal

from ..run_names import are_related, natural_order
from .series import Series

NO_TAG = "(no tag)"  # stands for the empty tag in a filter, where an empty one is no filter


@dataclass(frozen=True)
class Query:
    hint: str | None = None
    run: str | None = None
    job: str | None = None  # a run with the folders above and below it. It is no filter if they have no series.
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
    in_job: int  # how many of them belong to the job that was asked for
    row_count: int
    hints: dict[str, int]  # among the series that match everything but the hint
    hidden_count: int
    rows: list[Series]
    groups: list[Group]


def prefix_of(tag: str) -> str:
    return tag.partition("/")[0] or tag[:1] or NO_TAG


def list_series(series: list[Series], query: Query, start: int, length: int) -> Listing:
    search = query.search.strip().lower()
    in_job = _of_job(series, query.job) if query.job else []
    matching = [
        one
        for one in in_job or series
        if query.run in (None, one.run)
        and query.tag in (None, one.tag or NO_TAG)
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
        groups.sort(key=_order(by), reverse=query.descending)
        return Listing(len(series), len(in_job), len(groups), hints, len(hidden), [], groups[page])
    for field in ("run", "tag"):  # which settle ties
        matching.sort(key=_order(field))
    if query.by != "tag" or query.descending:
        matching.sort(key=_order(query.by), reverse=query.descending)
    return Listing(len(series), len(in_job), len(matching), hints, len(hidden), matching[page], [])


def _of_job(series: list[Series], run: str) -> list[Series]:
    runs = {other for other in {one.run for one in series} if are_related(other, run)}
    return [one for one in series if one.run in runs]


def _order(field: str) -> Callable[[Any], Any]:
    if field in ("run", "tag", "prefix"):
        return lambda row: natural_order(getattr(row, field))
    return attrgetter(field)


def _groups(series: list[Series]) -> list[Group]:
    sums: dict[str, list[int]] = {}
    for one in series:
        total = sums.setdefault(prefix_of(one.tag), [0, 0, 0])
        total[:] = total[0] + 1, total[1] + one.count, total[2] + one.bytes
    return [Group(prefix, *total) for prefix, total in sums.items()]
