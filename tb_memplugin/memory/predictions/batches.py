"""The largest batch that fits in a limit, from recordings at smaller ones."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from ..allocators.table import rules_of
from ..pool.roles import RoleSplit
from ..sizes import format_size
from ..traces.trace import Trace
from .ensemble import UNSEEN, Ensemble
from .recording import MODES, Fidelity, Mode
from .sizes import SizeLaws

LARGEST_BATCH = 1 << 24
_POINTS = 16  # of the chart
_FINEST = 200  # Batches are tried in steps of no less than this part of the largest.


@dataclass(frozen=True)
class NeedAt:
    batch: int
    roles: RoleSplit  # at the peak


@dataclass(frozen=True)
class FirstFailure:
    """Where the first batch that is too large is refused."""

    batch: int
    op: str | None
    request_bytes: int | None


@dataclass(frozen=True, kw_only=True)
class BatchFit:
    sentence: str
    details: list[str]
    limit_bytes: int
    recorded_mode: Mode
    largest_batch: dict[Mode, int | None]  # 0 if not even 1 fits. None where the allocator has no such pool.
    may_fit_up_to: dict[Mode, int | None]  # Above `largest_batch` it depends on the order of the ops.
    # What is alive at the peak of the largest batch: fixed + per example * batch + per square * batch ** 2
    fixed_bytes: int
    per_example_bytes: int
    per_square_bytes: int
    first_failure: FirstFailure | None
    need_by_batch: list[NeedAt]
    notes: list[str]
    order_varies: bool  # whether the margin is for the orders in which a graph's ops can run
    later_holes: float | None  # for tensors in RAM: the share that malloc's holes may add to a short run's need

    @property
    def named(self) -> int:
        return self.largest_batch[self.recorded_mode] or 0


class BatchSearch:
    def __init__(self, laws: SizeLaws, fidelity: Fidelity, limit: int, on_progress: Callable[[float], None]) -> None:
        self._laws, self._fidelity, self._limit, self._on_progress = laws, fidelity, limit, on_progress
        self._rules, self._steps = rules_of(laws.trace.runtime), 0
        self._asked, self._ensemble = cache(self._asked_at), lru_cache(4)(self._ensemble_at)

    def fit(self) -> BatchFit:
        most = self._most_within(self._limit)
        edges = {mode: self._edge(mode, most) for mode in self._ensemble(max(most, 1)).recorded.modes}
        largest = {mode: self._largest(mode, edge) for mode, edge in edges.items()}
        mode = self._fidelity.mode
        trace, ensemble = self._at(max(largest[mode], 1)), self._ensemble(max(largest[mode], 1))
        live = trace.allocations.alive_at(trace.peak)
        fixed, per_example, per_square = np.rint(self._laws.coefficients[:, live].sum(axis=1)).astype(int).tolist()
        simulated = self._rules.simulated_pool
        charted = {*np.linspace(1, 1.15 * most + 2, _POINTS).astype(int).tolist(), max(largest[mode], 1)}
        fixed, failure = fixed + int(trace.unlisted[trace.peak]), self._first_failure(mode, edges[mode])
        return BatchFit(
            details=_details(fixed, per_example, per_square, failure),
            sentence=self._sentence(largest, trace.roles_at(trace.peak)),
            limit_bytes=self._limit,
            recorded_mode=mode,
            largest_batch={mode: largest.get(mode) for mode in MODES},
            may_fit_up_to={mode: edges.get(mode) for mode in MODES},
            fixed_bytes=fixed,
            per_example_bytes=per_example,
            per_square_bytes=per_square,
            first_failure=failure,
            need_by_batch=list(map(self._need, sorted(charted))),
            notes=simulated.remarks(trace.runtime) if simulated else [],
            order_varies=bool(ensemble.others),
            later_holes=UNSEEN + heap.later_holes(trace) if (heap := self._fidelity.heap) else None,
        )

    def _most_within(self, size: float) -> int:
        """The largest batch that asks for no more at once."""
        top = 1
        while top < LARGEST_BATCH and self._asked(top) <= size:
            top *= 4
        return bisect(range(top + 1), size, lo=max(top // 4, 1), key=self._asked) - 1

    def _edge(self, mode: Mode, most: int) -> int:
        """The largest batch that fits in the recorded order. Smaller ones can fail, so it is found from above."""
        stride, batch, failed = max(most // _FINEST, 1), most, most + 1
        while batch > 0 and not self._ensemble(batch).fits_as_recorded(mode, self._limit):
            failed, batch, stride = batch, max(batch - stride, 0), stride + (most - batch) // 4
        return batch if failed - batch < 2 else self._between(mode, batch, failed)

    def _between(self, mode: Mode, fitting: int, failed: int) -> int:
        while failed - fitting > max(fitting // _FINEST, 1):
            middle = (fitting + failed) // 2
            if self._ensemble(middle).fits_as_recorded(mode, self._limit):
                fitting = middle
            else:
                failed = middle
        return fitting

    def _largest(self, mode: Mode, edge: int) -> int:
        """The largest batch up to `edge` that fits in every replayed order, with a margin for other orders."""
        if edge == 0:
            return 0
        # The next batch is the one that shows how much of the limit holes and padding take.
        need = self._limit - min(self._asked(edge + 1) - self._asked(edge), self._limit - self._asked(edge)) // 2
        margin = self._ensemble(edge).margin(need)
        batch = max(self._most_within(self._asked(edge) + (self._limit - need) - margin), 1) if margin else edge
        batch = min(batch, edge)
        while batch > 0 and not self._ensemble(batch).fits_in_every_order(mode, self._limit):
            batch -= max(batch // (_FINEST // 4), 1)
        return batch

    def _first_failure(self, mode: Mode, edge: int) -> FirstFailure | None:
        batch = edge + max(edge // _FINEST, 1)
        recording = self._ensemble(batch).recorded
        fits, pool = recording.run(mode, self._limit, self._fidelity.region_order, self._advance)
        if fits:
            return None
        incident = recording.failure(pool)
        return FirstFailure(batch, incident.op, incident.request.value if incident.request else None)

    def _at(self, batch: int) -> Trace:
        return self._laws.at(batch, self._rules.granule)

    def _asked_at(self, batch: int) -> int:
        return self._at(batch).peak_bytes

    def _ensemble_at(self, batch: int) -> Ensemble:
        return Ensemble(self._at(batch), self._fidelity, self._advance)

    def _need(self, batch: int) -> NeedAt:
        trace = self._at(batch)
        return NeedAt(batch, trace.roles_at(trace.peak))

    def _advance(self, steps: int) -> None:
        """How many replays it takes is not known beforehand, so this only nears 1."""
        self._steps += steps
        self._on_progress(self._steps / (self._steps + max(8 * len(self._laws.trace.in_use), 1_000_000)))

    def _sentence(self, largest: dict[Mode, int], roles: RoleSplit) -> str:
        limit, batch = format_size(self._limit), largest[self._fidelity.mode]
        if batch:
            return f"The largest batch that fits in {limit} is {batch:,}."
        why = f"It asks for {format_size(roles.total)} at once"
        if roles.of_the_model:
            why += f", of which weights, optimizer state and gradients are {format_size(roles.of_the_model)}"
        if roles.total <= self._limit:
            why += ", and holes and padding come on top"
        return f"Not even a batch of 1 fits in {limit}. {why}."


def _details(fixed: int, per_example: int, per_square: int, failure: FirstFailure | None) -> list[str]:
    square = f", plus {format_size(per_square)} times the square" if per_square else ""
    details = [f"Its peak is {format_size(fixed)}, plus {format_size(per_example)} an example{square}."]
    if failure:
        op, request = failure.op or "an unnamed op", format_size(failure.request_bytes)
        details.append(f"At {failure.batch:,}, {op} is refused {request}.")
    return details
