"""A TPU's run-time allocator. One process has the whole chip, and a program needs its space in one piece."""

from .rules import Rules
from .shortage import Shortage, Verdict
from .verdict import by_totals, hole_was_large_enough, lacks_figures


def judge(shortage: Shortage) -> Verdict:
    request, free, hole = shortage.request, shortage.device_free, shortage.largest_free
    if verdict := by_totals(shortage):
        return verdict
    if not (request and free):
        return lacks_figures(shortage)
    too_little = request.exceeds(free)
    if too_little is None:
        return Verdict("unknown", f"Too close to call: {request} was asked for, and {free} was free.")
    if too_little:
        return Verdict(
            "exhaustion", f"{request.beside(free)} was asked for, and the chip had only {free.beside(request)} free."
        )
    piece = f"at most {hole.beside(request)} could be reserved" if hole else "no hole was large enough"
    return hole_was_large_enough(shortage) or Verdict(
        "fragmentation",
        f"{free} was free, enough for the {request.beside(hole)} request, but not in one piece: {piece}.",
    )


RULES = Rules(granule=1, judge=judge)
