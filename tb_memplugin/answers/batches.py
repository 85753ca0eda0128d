"""The largest batch for each allocator, from runs that were recorded at smaller batches."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from ..errors import MempluginError
from ..logdir.contents import StoredTrace
from ..memory.allocators.system import ONLY_TENSORS
from ..memory.predictions.batches import BatchFit, BatchSearch
from ..memory.predictions.orders import one_scratch_at_a_time
from ..memory.predictions.sizes import size_laws
from ..memory.sizes import format_size
from ..memory.traces.trace import Trace
from ..run_names import is_within
from .joins.arenas import arenas_in
from .memory_view import MemoryView

_COMPILED = (
    "The job runs as a program that XLA compiled, and the recording has none of its allocations. For JAX, "
    "`tb_memplugin.largest_batch` finds the batch by compiling."
)
ESTIMATE = (
    "XLA compiled the step, and can lay it out in another way at another batch. So this is an estimate until the job "
    "has run at that batch, which `fit -- COMMAND` does."
)
_LARGE_ARENA, _MUCH_SCRATCH = 0.2, 0.15  # of the peak


@dataclass(frozen=True)
class TriedBatch:
    batch: int
    fits: bool


@dataclass(frozen=True, kw_only=True)
class BatchInfo(BatchFit):
    allocator: str
    traces: dict[str, str]  # their ids, by batch
    is_estimate: bool  # for a compiled step, whose need does not have to follow the recordings' trend
    recorded_limit_bytes: int | None  # what the job was allowed while it was recorded, if that is comparable
    predicted_batch: int  # from the recordings alone
    tried: list[TriedBatch]  # the runs that `fit -- COMMAND` made after the recordings, in order


def fit_batches(
    view: MemoryView, limit: int, runs: Mapping[int, str], tensors_only: bool, on_progress: Callable[[float], None]
) -> list[BatchInfo]:
    """`runs` has a run or a trace's id for each batch."""
    if len(runs) < 2 or min(runs) < 1:
        raise MempluginError("Give recordings at two or more different batches, each of 1 or more.")
    by_allocator: defaultdict[str, dict[int, StoredTrace]] = defaultdict(dict)
    for batch, run in runs.items():
        for stored in sorted(_traces_of(view, run, batch), key=lambda each: each.load().peak_bytes):
            by_allocator[stored.allocator][batch] = stored  # Of several, the highest peak stays.
    shared = [traces for traces in by_allocator.values() if len(traces) == len(runs)]
    if not shared:
        raise MempluginError("The recordings have no allocator in common. They must be of one job, on one device.")
    # The limit is the device's, so host allocators count only in recordings that have no other.
    on_device = [traces for traces in shared if traces[max(runs)].runtime.may_be_device]
    return [_fit(view, limit, traces, tensors_only, on_progress) for traces in on_device or shared]


def _traces_of(view: MemoryView, run: str, batch: int) -> list[StoredTrace]:
    def is_in_run(inner: str) -> bool:
        return is_within(inner, run) or is_within(inner, f"{run}/.")

    found = [view.traces[run]] if run in view.traces else [each for each in view.traces.values() if is_in_run(each.run)]
    programs = [each for each in view.programs.by_id.values() if is_in_run(each.run)]
    if not found:
        raise MempluginError(_COMPILED if programs else f"The recording at batch {batch} has no trace.")
    return found


def _fit(
    view: MemoryView,
    limit: int,
    traces: dict[int, StoredTrace],
    tensors_only: bool,
    on_progress: Callable[[float], None],
) -> BatchInfo:
    for batch, stored in traces.items():
        if view.replays.predictor(stored).is_lower_bound:
            raise MempluginError(f"The job ran out of memory at batch {batch}. Record smaller batches, which finish.")
    largest = traces[max(traces)]
    predictor = view.replays.predictor(largest)
    if predictor.objection or not predictor.fidelity:
        raise MempluginError(f"The recording at batch {max(traces)} cannot be replayed. {predictor.objection}")
    laws = size_laws(_as_in_a_full_pool({batch: stored.load() for batch, stored in traces.items()}))
    room, why = (limit, None) if tensors_only else _room_for_tensors(view, largest, limit)
    fit = BatchSearch(laws, predictor.fidelity, room, on_progress).fit()
    if why:
        fit = replace(fit, sentence=f"{fit.sentence} {why}", notes=[n for n in fit.notes if n != ONLY_TENSORS])
    if is_estimate := _is_compiled(view, largest):
        fit = replace(fit, details=[ESTIMATE, *fit.details])
    ids = {str(batch): stored.id for batch, stored in sorted(traces.items())}
    host = None if tensors_only else _host_of(view, largest)
    return BatchInfo(
        **vars(fit),
        allocator=largest.allocator,
        traces=ids,
        is_estimate=is_estimate,
        recorded_limit_bytes=view.hosts[host].allowed if host is not None else largest.load().limit,
        predicted_batch=fit.named,
        tried=[],
    )


def _host_of(view: MemoryView, stored: StoredTrace) -> str | None:
    """For tensors in RAM, the run whose samples cover them."""
    runs = (run for run in view.hosts if is_within(stored.run, run))
    return next(runs, None) if stored.runtime.allocator_kind == "system" else None


def _room_for_tensors(view: MemoryView, stored: StoredTrace, limit: int) -> tuple[int, str | None]:
    """A limit on RAM also covers Python, the libraries, the data and other ranks. Only `run` samples those."""
    if (run := _host_of(view, stored)) is None:
        return limit, None
    ranks = [each for each in view.traces.values() if each.allocator == stored.allocator and is_within(each.run, run)]
    own = max(view.hosts[run].most_counted - sum(each.load().peak_bytes for each in ranks), 0)
    whole, beside = format_size(limit), format_size(own)
    if own >= limit:
        raise MempluginError(f"No batch fits in {whole}: the job takes {beside} beside its tensors.")
    whose = f"the tensors of each of {len(ranks)} processes" if len(ranks) > 1 else "tensors"
    why = f"That is what {whole} leaves for {whose}, as the job takes {beside} beside them."
    return (limit - own) // len(ranks), why


def _is_compiled(view: MemoryView, stored: StoredTrace) -> bool:
    trace = stored.load()
    arenas = arenas_in(trace, stored.run, view.programs.by_id.values())
    return any(arena.requested_bytes > _LARGE_ARENA * trace.peak_bytes for arena in arenas)


def _as_in_a_full_pool(traces: dict[int, Trace]) -> dict[int, Trace]:
    """Near the limit, parallel ops wait for each other's scratch. Unless that saves much, the recorded order stays."""
    waiting = {batch: one_scratch_at_a_time(trace) for batch, trace in traces.items()}
    largest = max(traces)
    saves_much = waiting[largest].peak_bytes <= (1 - _MUCH_SCRATCH) * traces[largest].peak_bytes
    return waiting if saves_much else traces
