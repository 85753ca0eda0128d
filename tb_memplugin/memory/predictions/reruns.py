"""Which batches to really run, to turn a predicted batch into one that has run. Each try is a run of the job."""

import math
from collections.abc import Callable
from functools import cache

Runs = Callable[[int], bool]  # runs the job at a batch, and tells whether it stayed within the limit

_FIRST_DROP, _CLOSE_ENOUGH = 0.93, 0.92  # of the smallest batch that failed
_RUNG, _MOST_GAIN = 1.07, 2.5
_REPEATS, _BELOW_EDGE = 3, 0.95
_WORTH_A_RUN, _MOST_MEASURED, _MOST_MEASURED_GAIN = 1.03, 8, 4
_ALIKE = 0.75  # The heap of a batch below this share of another says little about that one's.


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

    `ram_at` runs it, and gives the most that it took, or None if it ran out. That is measured from the need at `small`,
    a recorded batch. `reserve` is how much more a long run may take. Each try is aimed below the limit, so that the
    machine is not driven out of memory. The holes differ from run to run, so the worst of several runs counts.
    """
    if (base := ram_at(small)) is None or base >= limit:
        return lowered(small - 1, lambda batch: (ram_at(batch) or math.inf) <= limit) if small > 1 else 0
    first = batch = max(predicted, small + 1)
    costs, finished = list[tuple[int, float]](), {small}  # what each run took for an example
    for _ in range(_MOST_MEASURED):
        ram = ram_at(batch)
        costs.append((batch, max((ram or limit) - base, 1) / (batch - small)))
        finished |= {batch} if ram else set()
        alike = [cost for tried, cost in costs if tried >= _ALIKE * batch]
        most = int(min(small + (limit - base) / max(alike) / (1 + reserve), _MOST_MEASURED_GAIN * first))
        if most <= small or (ram and len(alike) >= _REPEATS and batch <= most <= _WORTH_A_RUN * batch):
            break
        batch = most
    return max(batch for batch in finished if batch <= most)
