"""Which of a trace's failures are explained. A job that catches them can have thousands."""

from dataclasses import replace

from ...memory.traces.trace import Trace

MOST_FAILURES = 100


def explained(trace: Trace, moments: list[int]) -> tuple[Trace, list[int]]:
    """With a note in the trace if some are left out."""
    if len(moments) <= MOST_FAILURES:
        return trace, moments
    note = f"Only the first {MOST_FAILURES - 1} of its {len(moments):,} failures, and the last, are explained."
    return replace(trace, notes=(*trace.notes, note)), [*moments[: MOST_FAILURES - 1], moments[-1]]
