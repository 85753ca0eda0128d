"""A compiler or a server that works out ahead of time that it cannot fit, and says so. Nothing was allocated."""

from .rules import Rules
from .shortage import Shortage, Verdict
from .verdict import by_totals, lacks_figures


def judge(shortage: Shortage) -> Verdict:
    return shortage.stated or by_totals(shortage) or lacks_figures(shortage)


RULES = Rules(granule=1, judge=judge)
