"""What an event file holds, in memory that grows with its series and not with its events."""

import copy
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any

import numpy as np
from google.protobuf.message import DecodeError
from tensorboard.compat.proto import event_pb2, graph_pb2, meta_graph_pb2

from ...memory.arrays import Ints
from ...summaries.series import Head, hints_in_graph
from ...summaries.stretches import Piece, Start, Stretch
from ..columns import Interner
from .records import FRAMING, Block, Damage, read_blocks, unverified_payloads
from .tallies import Tallies
from .values import Values, block_values

MOST_SEGMENTS = 256
MOST_PROBLEMS = 100
_PARTS = {"graph_def": "graphs", "meta_graph_def": "meta graphs", "tagged_run_metadata": "run metadata"}


@dataclass(frozen=True, eq=False)
class Segment:
    """A stretch of the file, and how many values of each series it holds."""

    start: int
    end: int
    counts: Any

    def count(self, series: int) -> int:
        return int(self.counts[series]) if series < len(self.counts) else 0

    def joined(self, later: Segment) -> Segment:
        counts = later.counts.copy()
        counts[: len(self.counts)] += self.counts
        return Segment(self.start, later.end, counts)


class EventIndex:
    def __init__(self, first_offset: int = 0) -> None:
        self.first_offset = first_offset  # above 0 for a worker's part of the file
        self.offset = first_offset  # where the next read starts
        self.numbers = Interner()
        self.heads: list[Head] = []
        self.segments: list[Segment] = []
        self.other_bytes: Counter[str] = Counter()
        self.graph_records: list[tuple[int, int]] = []  # offset and size of each that the Model page reads
        self.hints: dict[str, str] = {}  # by node name
        self.unfinished: Damage | None = None
        self._marks_restarts: bool | None = None  # until a record gives the version
        self._ended: list[tuple[Start, list[Piece]]] = []  # all stretches but the last
        self._start, self._tallies = Start(), Tallies()
        self._segment_bytes = 1 << 20
        self._problems: list[str] = []
        self._problem_count = 0

    def extended(self, file: IO[bytes], end: int, advance: Callable[[int], None]) -> EventIndex:
        """A new index that also covers the file up to `end`. This one stays valid for its readers."""
        index = self._copy()
        for item in read_blocks(file, index.offset, end):
            if isinstance(item, Block):
                index._add(item)
                index.offset += len(item.data)
                advance(len(item.data))
            elif item.unfinished:
                index.unfinished = item
            else:
                index._report(str(item))
                index.other_bytes["unreadable"] += item.size
                index.offset += item.size
                if not item.too_large and index._start.broken_at is None:
                    parses = all(map(_is_event, unverified_payloads(file, item)))
                    index._begin_stretch(index._after_damage(item.offset, parses))
        return index

    def is_followed_by(self, part: EventIndex) -> bool:
        """Whether that index of a later part of the file begins just here, and met no damage."""
        return part.first_offset == self.offset and not part._problem_count

    def joined(self, part: EventIndex, file: IO[bytes]) -> EventIndex:
        """A new index that also covers the part that follows. One with a restart or mixed kinds is read again."""
        index = self._copy()
        series = index.numbers.numbers(list(part.numbers))
        if part._ended or not index._tallies.add_part(part._tallies, series):
            return self.extended(file, part.offset, lambda _: None)
        index._collect_heads()
        for segment in part.segments:
            counts = np.zeros(len(index.heads), np.uint32)
            counts[series[: len(segment.counts)]] = segment.counts
            index._add_segment(Segment(segment.start, segment.end, counts))
        index.offset = part.offset
        index.other_bytes.update(part.other_bytes)
        index.graph_records += part.graph_records
        index.hints |= part.hints
        if part._marks_restarts is not None:
            index._marks_restarts = part._marks_restarts
        return index

    def _copy(self) -> EventIndex:
        index = copy.copy(self)
        vars(index).update({name: copy.copy(value) for name, value in vars(self).items()}, unfinished=None)
        return index

    @property
    def problems(self) -> list[str]:
        more = self._problem_count - len(self._problems)
        tail = [f"{more:,} more records are corrupt."] if more else []
        return [*self._problems, *tail, *([str(self.unfinished)] if self.unfinished else [])]

    def stretches(self, file_name: str) -> list[Stretch]:
        found = [*self._ended, (self._start, self._tallies.pieces())]
        return [Stretch(file_name, bool(self._marks_restarts), start, pieces) for start, pieces in found]

    def _report(self, problem: str) -> None:
        self._problem_count += 1
        if len(self._problems) < MOST_PROBLEMS:
            self._problems.append(problem)

    def _add(self, block: Block) -> None:
        values = block_values(block)
        series = self.numbers.numbers(values.names)
        overhead, tallied = len(block.data) - int(values.size.sum()), 0
        for record in np.flatnonzero(np.bincount(values.record, minlength=len(block.starts)) == 0).tolist():
            length = int(block.lengths[record])
            row, start = self._read_other(block, record)
            self.other_bytes[row] += length
            overhead -= length
            if start:
                before = int(np.searchsorted(values.record, record))
                self._tally(values, series, tallied, before)
                self._begin_stretch(start)
                tallied = before
        self._tally(values, series, tallied, len(series))
        counts = np.bincount(series, minlength=len(self.heads)).astype(np.uint32)
        self._add_segment(Segment(block.offset, block.offset + len(block.data), counts))
        self.other_bytes["record overhead"] += overhead

    def _tally(self, values: Values, series: Ints, start: int, end: int) -> None:
        if start < end:
            self._tallies.add(values, series, start, end)
            self._collect_heads()

    def _collect_heads(self) -> None:
        while head := self._tallies.heads.get(len(self.heads)):  # Series are numbered as they first appear.
            self.heads.append(head)

    def _begin_stretch(self, start: Start | None) -> None:
        if start:
            self._ended.append((self._start, self._tallies.pieces()))
            self._start, self._tallies = start, Tallies()

    def _after_damage(self, offset: int, parses: bool) -> Start | None:
        """None if every reader that would stop here has stopped before."""
        damaged_at, broken_at, _ = self._start
        if broken_at is not None or (parses and damaged_at is not None):
            return None
        return Start(offset if damaged_at is None else damaged_at, None if parses else offset)

    def _add_segment(self, segment: Segment) -> None:
        if self.segments and segment.end - self.segments[-1].start <= self._segment_bytes:
            segment = self.segments.pop().joined(segment)
        self.segments.append(segment)
        if len(self.segments) == MOST_SEGMENTS:
            self.segments = [a.joined(b) for a, b in zip(self.segments[::2], self.segments[1::2], strict=True)]
            self._segment_bytes = max(2 * self._segment_bytes, 2 * segment.end // MOST_SEGMENTS)

    def _read_other(self, block: Block, record: int) -> tuple[str, Start | None]:
        """Notes what a record without values holds. Returns its row in the disk table, and any stretch it starts."""
        payload, offset = block.payload(record), block.offset + int(block.starts[record])
        try:
            event = event_pb2.Event.FromString(payload)
            what = event.WhichOneof("what")
            if what == "graph_def" and b"TensorSummary" in payload:
                self.hints |= hints_in_graph(graph_pb2.GraphDef.FromString(event.graph_def))
            elif what == "meta_graph_def" and b"TensorSummary" in payload:
                self.hints |= hints_in_graph(meta_graph_pb2.MetaGraphDef.FromString(event.meta_graph_def).graph_def)
        except DecodeError:
            self._report(f"The record at offset {offset} has a good checksum, but is not an Event.")
            return "unreadable", self._after_damage(offset, parses=False)
        if what == "file_version":
            self._marks_restarts = event.file_version != "brain.Event:1"
        if what in ("graph_def", "meta_graph_def") or (what == "tagged_run_metadata" and b"__dbg_" in payload):
            self.graph_records.append((offset, len(payload) + FRAMING))
        restarts = event.session_log.status == event_pb2.SessionLog.START
        return _PARTS.get(what, "other records"), self._start._replace(restart_step=event.step) if restarts else None


def _is_event(payload: bytes | None) -> bool:
    try:
        return payload is not None and event_pb2.Event.FromString(payload) is not None
    except DecodeError:
        return False
