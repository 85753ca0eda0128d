"""What is remembered of a file. Large columns are not: a loader fetches them through the cache."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..formats.format import Origin

if TYPE_CHECKING:
    from ..formats.events.index import EventIndex
    from ..formats.log.mention import Mention
    from ..formats.xla.source import ProgramSource
    from ..graphs.model import Parts
    from ..memory.failures.incident import Incident
    from ..memory.host.samples import HostRecord
    from ..memory.pool.snapshot import Snapshot
    from ..memory.programs.buffers import Allocation
    from ..memory.runtime import Runtime
    from ..memory.traces.trace import Trace
    from .digest import Digest


@dataclass(frozen=True, eq=False, kw_only=True)
class StoredSnapshot:
    id: str
    run: str
    path: str
    origin: Origin
    source: str  # what tells its series from others of the same run and allocator: a tag, a prefix, a log
    digest: Digest
    load: Callable[[], Snapshot]
    times: tuple[float, ...] = ()  # one per copy
    step: int | None = None
    copies: int = 1


@dataclass(frozen=True, eq=False, kw_only=True)
class StoredTrace:
    id: str
    run: str
    path: str
    host: str | None
    allocator: str
    runtime: Runtime
    load: Callable[[], Trace]
    failures: dict[int, Incident] = field(default_factory=dict)  # by moment


@dataclass(frozen=True, eq=False, kw_only=True)
class StoredProgram:
    """All of a program or, in a text dump, one of its two halves."""

    id: str
    run: str
    path: str
    name: str | None
    allocations: list[Allocation] | None
    load: Callable[[], ProgramSource]


@dataclass(frozen=True)
class Contents:
    snapshots: list[StoredSnapshot] = field(default_factory=list)
    traces: list[StoredTrace] = field(default_factory=list)
    programs: list[StoredProgram] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    benign_warnings: int = 0
    host: HostRecord | None = None
    events: EventIndex | None = None
    model: Parts | None = None
    problems: list[str] = field(default_factory=list)
    is_provisional: bool = False  # whether the same bytes can mean something else later, and must be read again
