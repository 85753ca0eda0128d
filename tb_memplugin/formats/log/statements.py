"""What a message can state: a failure, a line of an allocator's report, a detail of a failure, or no failure."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Literal

from ...memory.arrays import Ints
from ...memory.failures.incident import Incident, Program
from ...memory.runtime import Runtime
from ...memory.sizes import Amount
from .printed import Stamp


class ReportPart(IntEnum):
    """The parts of the BFC allocator's report, in the order in which it prints them."""

    HEADER = auto()
    TITLE = auto()
    BINS = auto()
    REQUEST_BIN = auto()
    CHUNKS = auto()
    SIZES = auto()
    SUM = auto()
    TOTALS = auto()
    STATS = auto()
    BAR = auto()
    CLOSING_HEADER = auto()  # Releases up to 1.0 print the header last.


@dataclass(frozen=True, eq=False)
class ChunkRows:
    """Consecutive lines of a chunk list."""

    rows: Ints  # address, size, whether in use, and an index into `ops`
    ops: list[str]


@dataclass(frozen=True, kw_only=True)
class ReportLine:
    part: ReportPart
    # What tells the lines of one part apart. No report has two lines with the same part and key, unless that is None.
    key: str | int | None = ""
    proves_failure: bool = True  # False for a line that a harmless warning, or any program, could have printed
    amounts: dict[str, Amount] = field(default_factory=dict)  # by the names of `Shortage`, "headroom" and "peak"
    runtime: Runtime | None = None
    program: Program | None = None
    allocator: str | None = None
    op: str | None = None
    bar: str | None = None
    count: int | None = None  # of the chunks in a bin or of a size, or of all allocations so far
    counts_only_free: bool = False  # as the bins did before TensorFlow 1.4
    region_size: int | None = None
    chunks: ChunkRows | None = None


@dataclass(frozen=True)
class Detail:
    """Something more about a failure that another message tells of."""

    add_to: Callable[[Incident], Incident | None]  # None if it shows that there was no such failure after all
    # "next" falls back on the previous one, since pastes are often out of order.
    about: Literal["previous", "next", "all"] = "previous"
    within_lines: int | None = None
    alone: str | None = None  # what to tell someone who asks about a log that has this and no failure


@dataclass(frozen=True)
class Harmless:
    """A warning that the program went on without some memory."""

    size: Amount


Statement = Incident | ReportLine | Detail | Harmless


@dataclass(frozen=True, eq=False)
class Printed:
    """A statement, and where and when it was printed."""

    statement: Statement
    line: int  # It orders a log's statements, but counts only the lines that were looked at.
    stamp: Stamp | None  # the time that the framework's logger gave it
    last_stamp: Stamp | None  # the same for the last line, if it has several
    collected: Stamp | None  # for an error without a `stamp`: the time that the job or a collector gave it

    @property
    def footprint(self) -> int:
        chunks = self.statement.chunks if isinstance(self.statement, ReportLine) else None
        return 1000 + (chunks.rows.nbytes if chunks else 0)
