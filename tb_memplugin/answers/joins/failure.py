"""An incident with the files that it was found in."""

from dataclasses import dataclass

from ...formats.log.printed import Stamp
from ...memory.failures.incident import Incident


@dataclass(frozen=True, eq=False, kw_only=True)
class Failure:
    id: str
    run: str
    path: str
    process: str = ""  # the launcher's label for the rank
    incident: Incident
    stamp: Stamp | None = None  # when it happened, by whichever clock its file has
    written_by: float | None = None  # when its log was last changed, in seconds since the epoch
    snapshot: str | None = None  # the id of the pool at that moment
    trace: str | None = None
    moment: int | None = None  # in that trace
    program: str | None = None  # the id of the compiled program whose arena was refused


def stamp_of(incident: Incident) -> Stamp | None:
    """For an incident from a trace or from samples, whose clocks count from the epoch."""
    return None if incident.time is None else Stamp(incident.time, "epoch")
