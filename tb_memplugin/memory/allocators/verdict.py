"""Why a request failed, by arithmetic alone: the tests and sentences that several allocators share.

A test that the figures leave open gives `unknown`.
"""

from itertools import pairwise

from ..sizes import Amount, format_share, listed
from .shortage import Shortage, Verdict

NEARLY_FULL = 0.9  # From this share on, holes are a symptom and the amount in use is the thing to change.


def by_totals(shortage: Shortage) -> Verdict | None:
    """What follows from the request, the limit and the bytes in use, whatever the allocator. None if nothing does."""
    request, limit, in_use, need = shortage.request, shortage.limit, shortage.in_use, shortage.need
    if contradiction := _contradiction(shortage):
        return Verdict("unknown", f"The figures contradict each other: {contradiction}.")
    if request is None or limit is None:
        return None
    too_large = request.exceeds(limit)
    if too_large is None:
        return too_close(shortage)
    if too_large:
        return Verdict(
            "over_limit",
            f"One request of {request.beside(limit)} is larger than the whole limit of {limit.beside(request)}.",
        )
    if need and in_use and need.exceeds(limit):
        return Verdict(
            "exhaustion",
            f"{in_use.beside(need)} in use plus the {request} request is {need.beside(limit, in_use)}, "
            f"which is {need - limit} over the limit of {limit.beside(need)}.",
        )
    return None


def fragmented(shortage: Shortage, spare: str, room: Amount, why_no_growth: str) -> Verdict:
    """`spare` says what was free. `why_no_growth` has a place for `room`, by which the pool could have grown."""
    request, largest = shortage.request, shortage.largest_free
    assert request
    hole = f"the largest hole was {largest.beside(request)}" if largest else "no hole was large enough"
    if shortage.limit and shortage.pool and shortage.limit.value == shortage.pool.value:
        why_no_growth = "the pool could not grow"
    sentence = (
        f"{spare}, enough for the {request.beside(largest, room)} request, but not in one piece: "
        f"{hole} and {why_no_growth.format(room.beside(request))}."
    )
    need, obtainable = shortage.need, shortage.obtainable
    if need and obtainable and need.value >= NEARLY_FULL * obtainable.value > 0:
        share = format_share(need.value / obtainable.value)
        sentence = f"With this request, {share} of all that the allocator could get would have been in use. {sentence}"
    return Verdict("fragmentation", sentence)


def hole_was_large_enough(shortage: Shortage) -> Verdict | None:
    request, hole = shortage.request, shortage.largest_free
    if request and hole and request.exceeds(hole) is False:
        return Verdict(
            "unknown",
            f"A hole of {hole} could have taken the {request} request, so sizes alone do not "
            "explain a failure. Alignment, a partitioned pool or a size cap can make a hole unusable.",
        )
    return None


def lacks_figures(shortage: Shortage) -> Verdict:
    phrases = (
        (shortage.request, "the request was {}"),
        (shortage.in_use, "{} was in use"),
        (shortage.pool, "the pool was {}"),
        (shortage.limit, "the limit was {}"),
    )
    known = [phrase.format(amount) for amount, phrase in phrases if amount]
    missing = [f"the {name}" for name in shortage.missing_figures() or ["allocator's rules"]]
    lacks = f"The cause is not decided: the input lacks {listed(missing)}."
    sentences = (
        shortage.stated.sentence if shortage.stated else "",
        lacks,
        f"It says that {listed(known)}." if known else "",
    )
    return Verdict("unknown", " ".join(filter(None, sentences)))


def too_close(shortage: Shortage) -> Verdict:
    return Verdict(
        "unknown",
        f"Too close to call: with a request of {shortage.request} and a limit of "
        f"{shortage.limit or shortage.obtainable}, "
        "the cause depends on digits that the input rounds away.",
    )


def _contradiction(shortage: Shortage) -> str | None:
    smallest_first = [("in use", shortage.in_use), ("the pool", shortage.pool), ("the limit", shortage.limit)]
    known = [(name, amount) for name, amount in smallest_first if amount]
    for (inner, smaller), (outer, larger) in pairwise(known):
        if smaller.exceeds(larger):
            return f"{inner} ({smaller.beside(larger)}) is more than {outer} ({larger.beside(smaller)})"
    return None
