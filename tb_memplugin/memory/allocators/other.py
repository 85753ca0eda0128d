"""An allocator whose rules are not known here, or that the input does not name. Only its totals can be judged."""

from .rules import Rules
from .shortage import Shortage, Verdict
from .verdict import by_totals, lacks_figures


def judge(shortage: Shortage) -> Verdict:
    return by_totals(shortage) or lacks_figures(shortage)


RULES = Rules(granule=1, judge=judge)
