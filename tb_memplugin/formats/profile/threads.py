"""What a profile's threads show of ops that ran side by side."""

import numpy as np

from ...memory.arrays import Ints
from ...memory.traces.trace import BEFORE, NEVER


def ran_in_parallel(events: dict[str, Ints]) -> bool:
    """Whether several threads made large allocations for one step."""
    large = (
        events["allocates"] & (events["id"] != 0) & (events["allocation_bytes"] > events["bytes_allocated"].max() / 50)
    )
    step, thread = events["id"][large], events["thread"][large]
    return bool(((step[1:] == step[:-1]) & (thread[1:] != thread[:-1])).any())


def latest_births(events: dict[str, Ints], born: Ints, died: Ints) -> Ints:
    """Scratch is what a thread frees before it allocates for another op. The first such free ends its op."""
    by_thread = np.argsort(events["thread"], kind="stable")
    latest_allocation = np.maximum.accumulate(np.arange(len(by_thread)) * events["allocates"][by_thread])
    op, thread = events["tf_op"][by_thread][latest_allocation], events["thread"][by_thread]
    run = np.empty_like(by_thread)
    run[by_thread] = np.cumsum((np.diff(op, prepend=-1) != 0) | (np.diff(thread, prepend=-1) != 0))
    scratch = np.flatnonzero((born != BEFORE) & (died != NEVER))
    scratch = scratch[run[born[scratch]] == run[died[scratch]]]
    frees = np.sort(run[died[scratch]] * len(run) + died[scratch])
    latest = born.copy()
    latest[scratch] = frees[np.searchsorted(frees, run[born[scratch]] * len(run) + born[scratch])] % len(run)
    return latest
