"""Which batches to really run, to turn a predicted batch into one that has run. Each try is a run of the job."""

import math
from collections.abc import Callable
from functools import cache

Runs = Callable[[int], bool]  # runs the job at a batch, and tells whether it stayed within the limit

_FIRST_DROP, _CLOSE_ENOUGH = 0.93, 0.92  # of the smallest batch that failed
_RUNG, _MOST_GAIN = 1.07, 2.5
_REPEATS, _BELOW_EDGE = 3, 0.95
_WORTH_A_RUN, _MOST_MEASURED = 1.03, 6


def lowered(predicted: int, runs: Runs) -> int:
    """The predicted batch if it runs, or else a smaller one that does. 0 if none does."""
    fitting, failing = (predicted if runs(predicted) else 0), predicted
    while failing - fitting > 1 and fitting < _CLOSE_ENOUGH * failing:
        is_second_try = (fitting, failing) == (0, predicted)  # Most misses are narrow.
        middle = min(math.ceil(_FIRST_DROP * failing), failing - 1) if is_second_try else (fitting + failing) // 2
        fitting, failing = (middle, failing) if runs(middle) else (fitting, middle)
    return fitting


def climbed(predicted: int, runs: Runs) -> int:
    """For a graph, whose prediction leaves room for the worst order of its ops.

    Such a job can fail at one batch and run at a larger one, and near its edge it runs only at times. So the climb
    goes on past one failure, and the answer lies a little under a batch that ran every time.
    """
    passed, batch, misses = list[int](), predicted, 0
    while misses < 2 and batch < _MOST_GAIN * predicted:
        batch = math.ceil(_RUNG * batch)
        misses = 0 if runs(batch) else misses + 1
        passed += [] if misses else [batch]

    @cache
    def always_runs(batch: int) -> bool:
        return all(runs(batch) for _ in range(_REPEATS - (batch in passed)))

    for edge in reversed(passed):
        if (named := int(_BELOW_EDGE * edge)) > predicted and always_runs(edge) and always_runs(named):
            return named
    return lowered(predicted, always_runs)


def measured(predicted: int, small: int, limit: int, reserve: float, ram_at: Callable[[int], int | None]) -> int:
    """For a job in RAM, whose prediction leaves room for malloc's holes.

    `ram_at` runs it, and gives the most that it took, or None if it ran out. Each try is aimed below the limit, so
    that the machine is not driven out of memory. `reserve` is how much more a long run may take.
    `small` is a recorded batch, whose need the others are measured from.
    """
    ram_at = cache(ram_at)
    if (base := ram_at(small)) is None or base >= limit:
        return lowered(small, lambda batch: (ram_at(batch) or math.inf) <= limit)
    batch = max(predicted, small + 1)
    fitting, failing = small, _MOST_GAIN * batch
    for _ in range(_MOST_MEASURED):
        ram = ram_at(batch)
        growth = math.inf if ram is None else max(ram - base, 1) * (1 + reserve)
        fitting, failing = (batch, failing) if base + growth <= limit else (fitting, batch)
        aim = small + (batch - small) * (limit - base) / growth / math.sqrt(_WORTH_A_RUN)
        is_aim_refuted = ram is None or aim >= failing or (batch == failing and aim <= fitting)
        batch = int((fitting + failing) / 2 if is_aim_refuted else aim)
        if batch < _WORTH_A_RUN * fitting or batch >= failing:
            break
    return fitting
