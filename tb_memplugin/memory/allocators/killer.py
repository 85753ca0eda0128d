"""No allocator, but whatever ends a process for its RAM: the kernel, a scheduler, or a monitor such as Ray's.

Linux grants memory that it does not have, so no request fails. Only the killer's own word proves the cause.
"""

from .rules import Rules
from .shortage import Shortage, Verdict
from .verdict import lacks_figures


def judge(shortage: Shortage) -> Verdict:
    stated = shortage.stated or lacks_figures(shortage)
    if shortage.in_use and shortage.limit:
        return Verdict(
            stated.cause, f"{stated.sentence} {shortage.in_use} was in use, against a limit of {shortage.limit}."
        )
    return Verdict(stated.cause, f"{stated.sentence} It held {shortage.in_use}.") if shortage.in_use else stated


RULES = Rules(granule=1, judge=judge)
