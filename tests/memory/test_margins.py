"""What a real job does that its recording does not show."""

import numpy as np
import pytest

from tb_memplugin.formats.profile.threads import latest_births
from tb_memplugin.memory.pool.snapshot import UNNAMED
from tb_memplugin.memory.predictions.orders import one_scratch_at_a_time
from tb_memplugin.memory.predictions.prediction import Predictor
from tb_memplugin.memory.runtime import Runtime
from tb_memplugin.memory.traces.builder import TraceBuilder
from tb_memplugin.memory.traces.trace import NEVER

MIB = 1 << 20
IN_RAM = Runtime(framework="pytorch", place="host", allocator_kind="system")


def trace_of(sizes, born, died, event_count, columns=None, **known):
    builder = TraceBuilder(allocator="cpu", event_count=event_count, **known)
    size = np.array(sizes) * MIB
    columns = {"address": np.cumsum(size) - size} | (columns or {})
    builder.add_allocations(size=size, owner=0 * size, born=born, died=died, **columns)
    return builder.build((UNNAMED,))


def test_two_ops_take_turns_with_their_scratch_and_keep_their_outputs():
    # Each of two threads allocates an output and scratch. Then both free their scratch, which names no op.
    events = {"thread": [0, 0, 1, 1, 0, 1], "tf_op": [1, 1, 2, 2, 0, 0], "allocates": [True] * 4 + [False] * 2}
    born, died = np.arange(4), np.array([NEVER, 4, NEVER, 5])
    latest = latest_births({name: np.array(column) for name, column in events.items()}, born, died)
    trace = trace_of([1, 30, 2, 20], born, died, 6, runtime=Runtime(allocator_kind="bfc"), latest_births=latest)
    assert (trace.in_use.max() // MIB, one_scratch_at_a_time(trace).in_use.max() // MIB) == (53, 33)


@pytest.mark.parametrize(("each", "count", "fits_from"), [(10, 40, 806), (40, 10, 406)])
def test_only_tensors_in_the_heap_get_room_for_holes(each, count, fits_from):
    prediction = Predictor(trace_of([each] * count, np.arange(count), NEVER, count, runtime=IN_RAM)).predict()
    assert prediction.fails_below_bytes["growth"] == 400 * MIB
    assert prediction.safe_limit_bytes["growth"] == pytest.approx(fits_from * MIB, rel=0.01)


@pytest.mark.parametrize("places", [1, 4])
def test_a_heap_that_was_spread_wider_gets_more_room(places):
    steps = np.arange(12)
    columns = {"address": steps % places * 20 * MIB, "step": steps + 1}
    trace = trace_of([20] * 12, 2 * steps, 2 * steps + 1, 24, columns, runtime=IN_RAM)
    assert Predictor(trace).predict().safe_limit_bytes["growth"] == pytest.approx(1.2 * places * 20 * MIB, rel=0.03)
