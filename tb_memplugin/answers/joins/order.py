"""Which failure came first. In a job with many ranks, the later ones often only follow from it."""

import math
from itertools import groupby

from ...formats.log.printed import WIDEST_ZONE, Stamp
from ...run_names import natural_order
from .failure import Failure


def first_to_last(failures: list[Failure]) -> list[Failure]:
    """By time where there is one, and otherwise as printed. Each file's failures must be given together, in order."""
    keys = {}
    for path, group in groupby(failures, key=lambda failure: failure.path):
        in_file = list(group)
        # One without a time stays beside the one before it or, at the start of a file, beside the first that has one.
        stamp = next((failure.stamp for failure in in_file if failure.stamp), None)
        for failure in in_file:
            stamp = failure.stamp or stamp
            when = (stamp.clock == "yearless", stamp.seconds) if stamp else (True, math.inf)
            keys[failure] = (*when, natural_order(path))
    return sorted(failures, key=keys.__getitem__)


def order_is_known(failures: list[Failure]) -> bool:
    """Whether the first of those that `first_to_last` sorted certainly came first."""
    elsewhere = [failure for failure in failures if failure.path != failures[0].path]
    if not elsewhere:
        return True
    first = failures[0].stamp
    return first is not None and all(other.stamp and _is_before(first, other.stamp) for other in elsewhere)


def _is_before(one: Stamp, other: Stamp) -> bool:
    if one.clock == other.clock:
        return one.seconds < other.seconds
    # A local time and a UTC one can be compared only if they are further apart than any two zones.
    return "yearless" not in (one.clock, other.clock) and one.seconds + WIDEST_ZONE < other.seconds
