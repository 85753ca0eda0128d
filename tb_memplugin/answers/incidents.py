"""A failure as the `explain` command lists it: its explanation, and the files that it came from."""

from dataclasses import dataclass

from ..memory.failures.explanation import Explanation


@dataclass(frozen=True)
class IncidentInfo(Explanation):
    id: str
    run: str
    path: str
    process: str | None  # the launcher's label for the rank
    snapshot: str | None
    trace: str | None
    moment: int | None
    program_id: str | None  # of the compiled program whose arena was refused
    growth_track: str | None  # whose snapshots show memory growing before it
    benign_warnings: int  # in its run
    markdown: str
