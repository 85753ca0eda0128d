"""Puts the lines of one allocator report together into an incident.

A report is printed in a fixed order, so a line that belongs earlier than the last one starts the next report.
"""

from dataclasses import dataclass, field, replace
from typing import cast

import numpy as np

from ...memory.allocators.bfc import SHORTEST_RETRY
from ...memory.failures.incident import Incident, Program
from ...memory.pool.figures import Census
from ...memory.runtime import Runtime, Settings
from ...memory.sizes import Amount, agree, value_of
from ..allocator_names import runtime_named
from .listing import Listing
from .printed import Stamp
from .statements import Printed, ReportLine, ReportPart

_HEADERS = {ReportPart.HEADER, ReportPart.CLOSING_HEADER}


_PRINTS_REPORT = Runtime(settings=Settings(prints_report=True))


@dataclass
class Report:
    line: int  # where it starts
    first_stamp: Stamp | None = None
    last_stamp: Stamp | None = None
    parts: set[ReportPart] = field(default_factory=set)
    runtime: Runtime = field(default_factory=Runtime)
    allocator: str | None = None
    op: str | None = None
    program: Program | None = None
    bar: str | None = None
    allocation_count: int | None = None
    amounts: dict[str, Amount] = field(default_factory=dict)
    counts_by_size: dict[int, int] = field(default_factory=dict)
    listing: Listing = field(default_factory=Listing)
    _keys: set[tuple[ReportPart, str | int]] = field(default_factory=set)
    _proved: bool = False

    @property
    def has_header(self) -> bool:
        return bool(self.parts & _HEADERS)

    @property
    def shows_failure(self) -> bool:
        """The harmless warning has a header like a failure's, but never a bar after it."""
        return self._proved or {ReportPart.HEADER, ReportPart.BAR} <= self.parts

    def close_to(self, stamp: Stamp | None) -> bool:
        """A thread retries for a while before it fails again, so lines further apart are not of one report."""
        last = self.last_stamp
        if not (last and stamp and last.clock == stamp.clock):
            return True
        return abs(stamp.seconds - last.seconds) < SHORTEST_RETRY

    def continues_with(self, line: ReportLine, stamp: Stamp | None) -> bool:
        return (
            line.part >= max(self.parts)
            and (line.part, line.key) not in self._keys
            and not (line.part in _HEADERS and self.has_header)
            and self.close_to(stamp)
            and (self.allocator == line.allocator or None in (self.allocator, line.allocator))
            and all(agree(self.amounts.get(name), value) for name, value in line.amounts.items())
        )

    def add(self, line: ReportLine, printed: Printed) -> None:
        self.parts.add(line.part)
        if line.key is not None:
            self._keys.add((line.part, line.key))
        self._proved |= line.proves_failure
        self.first_stamp = self.first_stamp or printed.stamp
        self.last_stamp = printed.last_stamp or self.last_stamp
        self.runtime = self.runtime.completed_by(line.runtime) if line.runtime else self.runtime
        self.program = line.program or self.program
        self.allocator, self.op, self.bar = line.allocator or self.allocator, line.op or self.op, line.bar or self.bar
        for name, value in line.amounts.items():
            self.amounts[name] = value.narrowed(self.amounts.get(name))
        if line.part in (ReportPart.BINS, ReportPart.CHUNKS):
            self.listing.add(line)
        elif line.part == ReportPart.SIZES and line.count is not None:
            self.counts_by_size[cast(int, line.key)] = line.count
        elif line.part == ReportPart.STATS and line.count is not None:
            self.allocation_count = line.count

    def header_only(self) -> Incident:
        """What the first line says, and what ran."""
        named = runtime_named(self.allocator, self.runtime.allocator_kind or "bfc")
        incident = Incident(
            runtime=self.runtime.completed_by(named),
            allocator=self.allocator,
            op=self.op,
            program=self.program,
            request=self.amounts.get("request"),
        )
        if self.parts - _HEADERS - {ReportPart.BAR}:  # Those two are warnings, and the rest is printed at level INFO.
            incident = incident.with_runtime(_PRINTS_REPORT)
        return self.first_stamp.dated(incident) if self.first_stamp else incident

    def incident(self) -> Incident:
        amounts = self.amounts
        limit, pool, headroom = amounts.get("limit"), amounts.get("pool"), amounts.get("headroom")
        if limit is None or limit.high == 0:  # cuda_malloc_async prints 0 for "no limit"
            limit = amounts.get("device_total")
        # Limit, pool and the headroom between them are each rounded on their own, so any two can sharpen the third.
        if limit and pool and headroom:
            pool = pool.narrowed(limit - headroom)
        incident = replace(
            self.header_only(),
            limit=limit,
            pool=pool,
            in_use=amounts.get("in_use"),
            largest_free=amounts.get("largest_free"),
            device_free=amounts.get("device_free"),
            device_total=amounts.get("device_total"),
            bar=self.bar,
            census=self._census(),
        )
        if incident.pool and incident.pool.high == 0:  # An empty pool lists no chunks.
            incident = replace(incident, in_use=incident.pool, largest_free=incident.pool)
        incident = self._with_listing(incident)
        if incident.limit and incident.pool and headroom:
            incident = replace(incident, limit=(incident.pool + headroom).narrowed(incident.limit))
        return incident

    def _census(self) -> Census | None:
        """Only if its lines add up to the bytes in use, and so are all there."""
        if not (self.counts_by_size and (in_use := self.amounts.get("in_use"))):
            return None
        census = Census(*np.array(sorted(self.counts_by_size.items()), dtype=np.int64).T)
        return census if in_use.overlaps(Amount.exactly(census.total_bytes)) else None

    def _with_listing(self, incident: Incident) -> Incident:
        listed = self.listing.snapshot(incident)
        if listed is None:
            return incident
        snapshot, wholeness = listed
        snapshot = replace(snapshot, peak=value_of(self.amounts.get("peak")), allocation_count=self.allocation_count)
        if wholeness == "cut":
            return replace(incident, chunks=snapshot)
        exact = incident.with_snapshot(snapshot)
        if wholeness == "proved" or not (exact.pool and exact.in_use and incident.pool):
            return exact
        # The list gives the least that the pool can be. The printed totals say how much could be missing from it.
        slack = Amount(0, 0, incident.pool.high - exact.pool.value)
        return replace(exact, pool=exact.pool + slack, in_use=(exact.in_use + slack).narrowed(incident.in_use))
