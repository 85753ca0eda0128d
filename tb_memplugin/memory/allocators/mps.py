"""PyTorch's allocator for Apple's GPUs, which share the machine's RAM.

Its limit, the "high watermark", covers all of the process's Metal memory: its own heaps, and what the backend
allocates beside them. It frees its cache before it gives up.
"""

from .rules import Rules
from .shortage import Shortage, Verdict
from .verdict import by_totals, lacks_figures


def judge(shortage: Shortage) -> Verdict:
    if verdict := by_totals(shortage):
        return verdict
    need, limit, outside = shortage.need, shortage.limit, shortage.outside
    if not (need and limit and outside):
        return lacks_figures(shortage)
    total = f"{shortage.in_use} in use, {outside} of other Metal allocations and the {shortage.request} request"
    if (need + outside).exceeds(limit) is False:
        return Verdict("could_not_grow", f"{total} are within the limit of {limit}, but Metal refused the memory.")
    held = need + outside
    return Verdict("exhaustion", f"{total} come to {held.beside(limit)}, against a limit of {limit.beside(held)}.")


RULES = Rules(granule=1, judge=judge)
