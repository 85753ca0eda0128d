"""Which limits to try. A job can fit one limit and fail in a larger one, so bisection alone would be wrong."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from ..sizes import MIB

MOST_TRIALS = 160
_EFFORT_FOR_SINGLE_STEPS = 0.4


@dataclass(frozen=True)
class Trials:
    fits: dict[int, bool]  # by limit
    exhaustive: bool  # whether every step below the smallest fitting limit was tried

    @property
    def smallest(self) -> int:
        return min(limit for limit, fits in self.fits.items() if fits)

    @property
    def safe(self) -> int:
        """The limit from which all the larger ones that were tried fit."""
        failed = max((limit for limit, fits in self.fits.items() if not fits), default=0)
        return min(limit for limit in self.fits if limit > failed)


def step_for(least: int) -> int:
    """A power of two just under 1% of the need. One below a MiB is doubled, since limits are set in whole MiB."""
    step = 1 << max(least.bit_length() - 8, 8)
    return 2 * step if step < MIB else step


def search(fits: Callable[[int], bool], least: int, ample: int, spent: Callable[[], float]) -> Trials:
    """Nothing under `least` can fit, and `ample` does. `spent` is the share of the effort that has been used."""
    step = step_for(least)
    # Limits are counted in steps from here on.
    failing, top = -(-least // step) - 1, -(-ample // step)
    results = {top: True}

    def attempt(limit: int) -> bool:
        if limit not in results:
            results[limit] = fits(limit * step)
        return results[limit]

    # Go up one step at a time, for as long as that is affordable. A replay that fails usually does so early.
    while spent() < _EFFORT_FOR_SINGLE_STEPS and not attempt(failing + 1):
        failing += 1
    exhaustive = results.get(failing + 1, False)

    fitting = lowest_fit(attempt, failing, top)

    # Spend the rest on larger limits that might fail, halving the gaps between those tried.
    gaps = deque([(fitting, top)])
    while gaps and spent() < 1 and len(results) < MOST_TRIALS:
        low, high = gaps.popleft()
        if high - low > 1:
            attempt(middle := (low + high) // 2)
            gaps += [(low, middle), (middle, high)]
    return Trials({limit * step: results[limit] for limit in sorted(results)}, exhaustive)


def lowest_fit(fits: Callable[[int], bool], failing: int, fitting: int) -> int:
    """Takes growing strides up from `failing`, near which a replay fails early, and bisects below the first fit."""
    stride = 1
    while fitting - failing > 1:
        limit = min(failing + stride, (failing + fitting) // 2)
        if fits(limit):
            fitting = limit
        else:
            failing, stride = limit, 4 * stride
    return fitting
