"""PyTorch's caching allocator.

Its pool has no size of its own: it adds segments until the device, or a set fraction of it, is full. A free block
serves only requests of its own stream and size class.
"""

from ..sizes import Amount
from .caching_pool import (
    GRANULE,
    LARGEST_SMALL_REQUEST,
    MEDIUM_SEGMENT,
    SMALL_SEGMENT,
    SMALLEST_LARGE_REQUEST,
    CachingPool,
)
from .rules import Rules
from .shortage import Shortage, Verdict
from .verdict import by_totals, fragmented, hole_was_large_enough, lacks_figures, too_close

MOST_SEGMENT_SURPLUS = MEDIUM_SEGMENT - LARGEST_SMALL_REQUEST  # how much larger than its request a new segment can be


def segment_for(request: Amount) -> Amount:
    """What the allocator asks the device for when no free block serves the request."""
    if LARGEST_SMALL_REQUEST < request.value < SMALLEST_LARGE_REQUEST:
        return Amount.exactly(MEDIUM_SEGMENT)
    return request.rounded_up(SMALL_SEGMENT)


def judge(shortage: Shortage) -> Verdict:
    if shortage.stated and shortage.stated.cause != "unknown":
        return shortage.stated
    if verdict := by_totals(shortage):
        return verdict
    request, limit, pool, in_use = shortage.request, shortage.limit, shortage.pool, shortage.in_use
    device_free = shortage.device_free
    if not (request and pool and in_use and device_free):
        return lacks_figures(shortage)
    room_to_grow = device_free.at_most(limit - pool) if limit else device_free
    free_in_pool = shortage.cached or pool - in_use
    too_little = request.exceeds(free_in_pool + room_to_grow)
    if too_little is None or (limit and (in_use + request).exceeds(limit) is None):
        return too_close(shortage)
    if too_little:
        return _device_was_full(shortage, free_in_pool)
    if segment_for(request).exceeds(room_to_grow) is False:
        return Verdict("unknown", f"The pool had {room_to_grow} to grow, which should have been enough for {request}.")
    spare = f"{free_in_pool} of the pool was free"
    if request.exceeds(free_in_pool) is not False:
        spare += f" and {room_to_grow} beside it"
    if shortage.private_free:
        spare += f" ({shortage.private_free} of that set aside for CUDA graphs)"
    holds_back = "the device had" if room_to_grow.value == device_free.value else "the cap left"
    return hole_was_large_enough(shortage) or fragmented(
        shortage, spare, room_to_grow, why_no_growth=f"{holds_back} only {{}} for a new segment"
    )


def _device_was_full(shortage: Shortage, free_in_pool: Amount) -> Verdict:
    if shortage.limit is None:
        request, device_free = shortage.request, shortage.device_free
        assert request
        assert device_free
        return Verdict(
            "unknown",
            f"The {request.beside(free_in_pool, device_free)} request was more than the "
            f"{free_in_pool.beside(request)} free in the pool and the {device_free.beside(request)} free on the "
            "device. Without the device's size, it is not known whether the "
            f"{shortage.in_use} in use filled it, or something else held the rest.",
        )
    return Verdict(
        "could_not_grow",
        f"{shortage.in_use} in use plus the {shortage.request} request is within the limit of {shortage.limit}, but "
        f"the device had only {shortage.device_free} free: {shortage.held_outside} of it is held outside PyTorch's "
        "allocator.",
    )


RULES = Rules(granule=GRANULE, judge=judge, simulated_pool=CachingPool)
