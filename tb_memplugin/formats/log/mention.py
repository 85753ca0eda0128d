"""One place where a log tells of a failure. A failure usually has several."""

from dataclasses import dataclass, replace

from ...memory.failures.incident import Incident
from ...memory.runtime import Runtime, with_gaps_filled
from ...memory.sizes import agree
from .printed import Stamp

# The exceptions of TensorFlow and XLA need not name the allocator that reported the failure, or its kind.
_XLA_KINDS = {None, "bfc", "other", "stream_ordered"}
_COMBINED = (
    "op", "shape", "limit", "pool", "in_use", "largest_free", "cached", "device_free", "device_total", "private_free",
    "outside", "other_processes", "this_process", "buffers", "activity", "victim", "notes",
)  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Mention:
    incident: Incident
    file: str
    process: str
    line: int
    stamp: Stamp | None = None
    is_report: bool = False  # the allocator's own report, and not an exception's text
    # Of a report: who printed it, the lowest address of its pool, and how many requests that had served
    thread: str = ""
    pool_address: int | None = None
    allocation_count: int | None = None


def same_failure(known: Incident, echo: Incident) -> bool:
    """Whether an error's text can be about a failure that is already known."""
    # The accounts of one kill measure different things: the process, its cgroup or the machine.
    figures = () if known.runtime.allocator_kind == "killer" else ("request", "in_use", "device_free")
    return (
        all(agree(getattr(known, name), getattr(echo, name)) for name in figures)
        and _same_name(known.allocator or "", echo.allocator or "")
        and _same_source(known.runtime, echo.runtime)
        and (None in (known.shape, echo.shape) or echo.request is not None or known.shape == echo.shape)
        and (None in (known.victim, echo.victim) or known.victim == echo.victim)
    )


def _same_name(one: str, other: str) -> bool:
    """A cut line leaves only the start of a name. But cuda:1 is not the start of cuda:10."""
    shorter, longer = sorted((one, other), key=len)
    return one == other or (longer.startswith(shorter) and not shorter[-1:].isdigit())


def _same_source(one: Runtime, other: Runtime) -> bool:
    is_pytorch = [runtime.framework == "pytorch" for runtime in (one, other)]
    if one.allocator_kind == other.allocator_kind:
        return one.allocator_kind in _XLA_KINDS or one.place == other.place
    return {one.allocator_kind, other.allocator_kind} <= _XLA_KINDS and not any(is_pytorch)


def combined(known: Incident, echo: Incident) -> Incident:
    """What two mentions of one failure say together."""
    filled = {name: getattr(known, name) or getattr(echo, name) for name in _COMBINED}
    decided = (told.stated for told in (known, echo) if told.stated and told.stated.cause != "unknown")
    programs = [told.program for told in (known, echo) if told.program]
    return replace(
        known,
        **filled,
        runtime=known.runtime.completed_by(echo.runtime),
        allocator=max(known.allocator, echo.allocator, key=lambda name: len(name or "")),
        request=echo.request.narrowed(known.request) if echo.request else known.request,
        stated=next(decided, known.stated or echo.stated),
        program=with_gaps_filled(programs[0], programs[-1]) if programs else None,
    )
