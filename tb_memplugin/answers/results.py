"""What the commands print as JSON, and the API returns."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..logdir.files import Problem

if TYPE_CHECKING:
    from ..graphs.functions import GraphFunction, Retraced, Weight
    from ..graphs.signatures import Signature
    from ..graphs.watches import Watch
    from ..logdir.usage import LogdirUsage
    from ..memory.predictions.recording import Mode
    from ..summaries.disk import Disk
    from ..summaries.series import Series
    from .batches import BatchInfo
    from .incidents import IncidentInfo
    from .overview import RunRow
    from .program_info import ProgramInfo
    from .replays import ReplayInfo
    from .traces import TraceInfo
    from .tracks import SnapshotInfo, Track


@dataclass(frozen=True)
class MemoryAnswer:
    incidents: list[IncidentInfo]
    order_is_known: bool  # whether the first incident is known to have come first
    would_fit: list[str]
    benign_warnings: int
    overview: list[RunRow]
    tracks: list[Track]
    snapshots: list[SnapshotInfo]
    problems: list[Problem]


@dataclass(frozen=True)
class TimelineAnswer:
    traces: list[TraceInfo]
    programs: list[ProgramInfo]  # the largest first
    problems: list[Problem]


@dataclass(frozen=True)
class ReplayAnswer:
    replays: list[ReplayInfo]
    problems: list[Problem]

    def job_fits(self, mode: Mode | None = None) -> bool | None:
        """Under the limit that was given, by default with the recorded kind of pool. None if that is undecided."""
        # The limit is the device's, so host allocators count only in a profile that has no other.
        replays = [replay for replay in self.replays if replay.on_device] or self.replays
        outcomes = [(replay.fits or {}).get(mode or replay.recorded_mode or "growth") for replay in replays]
        if False in outcomes:
            return False
        return True if outcomes and all(outcomes) else None


@dataclass(frozen=True)
class FitAnswer:
    batches: list[BatchInfo]
    problems: list[Problem]


@dataclass(frozen=True)
class SeriesAnswer:
    series: list[Series]
    disk: Disk
    problems: list[Problem]
    all_files: LogdirUsage | None = None  # only when asked for


@dataclass(frozen=True)
class ModelAnswer:
    batch_size: int
    signatures: list[Signature]
    functions: list[GraphFunction]
    weights: list[Weight]
    retraced: list[Retraced]
    watches: list[Watch]
    problems: list[Problem]
