"""What the readers of dumps, profiles and PyTorch snapshots all return."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..memory.failures.incident import Incident
    from ..memory.pool.snapshot import Snapshot
    from ..memory.traces.trace import Trace
    from .xla.source import ProgramSource


@dataclass(frozen=True, kw_only=True)
class AllocatorRecord:
    """What one file holds about one allocator, or of one compiled program."""

    allocator: str
    snapshot: Snapshot | None = None
    trace: Trace | None = None
    program: ProgramSource | None = None
    problem: str | None = None  # why a part of the file could not be read
    failures: dict[int, Incident] = field(default_factory=dict)  # by their moment in the trace

    @property
    def footprint(self) -> int:
        return sum(
            part.footprint for part in (self.snapshot, self.trace, self.program, *self.failures.values()) if part
        )
