"""What several routes do to an answer: cut a page from it, or leave out the fields that the tab does not need."""

from dataclasses import dataclass, fields
from typing import Any, cast

from ..arguments import Arguments


@dataclass(frozen=True)
class Paged[Row]:
    row_count: int
    rows: list[Row]


def page_of[Row](rows: list[Row], arguments: Arguments) -> list[Row]:
    start, length = arguments.page()
    return rows[start : start + length]


def paged[Row](rows: list[Row], arguments: Arguments) -> Paged[Row]:
    return Paged(len(rows), page_of(rows, arguments))


def copied_into[Brief](kind: type[Brief], source: object, **given: Any) -> Brief:
    """A dataclass whose fields, except the given ones, are the source's fields of the same names."""
    names = (field.name for field in fields(cast(Any, kind)) if field.name not in given)
    return kind(**{name: getattr(source, name) for name in names}, **given)
