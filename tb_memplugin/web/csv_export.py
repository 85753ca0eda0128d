"""The chunk table as CSV, streamed."""

import csv
import io
from collections.abc import Iterator
from dataclasses import fields

from ..memory.pool.chunks import Chunk, ChunkGroup, ChunkTable


def as_csv(table: ChunkTable) -> Iterator[str]:
    yield ",".join(field.name for field in fields(ChunkGroup if table.order.group else Chunk)) + "\r\n"
    for page in table.pages():
        text = io.StringIO()
        csv.writer(text).writerows(map(_inert, vars(row).values()) for row in page.rows)
        yield text.getvalue()


def _inert(value: object) -> object:
    """A spreadsheet would run an op name that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value
