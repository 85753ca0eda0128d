"""What a replay allows one to say: below which limit the job cannot fit, and from which on it does."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..failures.incident import Incident
from ..sizes import LARGEST, format_beside, format_share, format_size
from ..traces.steps import step_starts
from ..traces.trace import Trace
from .ensemble import Ensemble
from .orders import least_with_waiting
from .recording import MODES, Fidelity, Mode, Stop
from .search import Trials, search, step_for
from .settings import SettingResult, compare_settings
from .table import recording_of

LEAST_FIDELITY = 0.9
# The effort per mode, in allocator steps: so many whole replays, or about half a second for a short trace
WHOLE_REPLAYS, LEAST_EFFORT = 8, 1_200_000
_AMPLE = 4  # times its peak. Regions double, and a chunk can be twice its request.
_ENOUGH_STEPS = 3  # begun. The first makes the optimizer's state, and the second is whole.
_LOWER_BOUND = (
    "The recorded job did not finish, so this is a lower bound. For the full figure, record a run that does, with a "
    "smaller batch. With two such runs, `fit` names the largest batch that fits."
)
_EITHER_WAY = "In between it can go either way: a graph's ops run in another order each time"
_SKIPPED = "The trace is long, so some smaller limits were skipped. One of those may fit too."
_POOLS: dict[Mode, str] = {"growth": "with growth", "preallocated": "preallocated"}


@dataclass(frozen=True)
class Trial:
    limit_bytes: int
    fits: bool | None


@dataclass(frozen=True)
class Prediction:
    sentence: str
    confident: bool
    lower_bound: bool
    parallel: bool
    fidelity: float | None
    recorded_mode: Mode | None
    at_least_bytes: int  # the most that was asked for at once
    fails_below_bytes: dict[Mode, int | None]
    smallest_limit_bytes: dict[Mode, int | None]  # for the recorded order of its ops
    safe_limit_bytes: dict[Mode, int | None]  # It fits from here on. None for a lower bound.
    trials: dict[Mode, list[Trial]]
    step_bytes: int
    notes: list[str]
    settings: list[SettingResult]  # what other settings of the allocator would need


@dataclass(frozen=True)
class Outcome:
    """The job under one limit."""

    fits: bool | None
    sentence: str
    moment: int | None = None
    _incident: Incident | None = None

    @property
    def footprint(self) -> int:
        return self._incident.footprint if self._incident else 0


class _Range(NamedTuple):
    low: int
    high: int | None
    trials: Trials  # of the recorded order
    is_exact: bool  # whether a replay under a limit decides, wherever that lies

    def decides(self, limit: int, replay_fits: bool) -> bool | None:
        if not replay_fits:
            return False if self.is_exact or limit < self.low else None
        return True if self.high is not None and (self.is_exact or limit >= self.high) else None


class Predictor:
    def __init__(self, trace: Trace, stop: Stop | None = None, unfinished: bool = False) -> None:
        """`unfinished` says that a request failed, where it is not known which or when."""
        self._recording = recording_of(trace, stop)
        self.is_lower_bound = unfinished or stop is not None
        self._steps = 0
        self._on_progress: Callable[[float], None] = lambda _: None
        self._effort = max(WHOLE_REPLAYS * len(trace.in_use), LEAST_EFFORT)

    @property
    def footprint(self) -> int:
        """It keeps its trace alive, and the program of each order as a list of Python integers."""
        trace = self._recording.trace
        return 2 * trace.footprint + 56 * max(2 * len(trace.in_use), LEAST_EFFORT // 4)

    def predict(self, on_progress: Callable[[float], None] = lambda _: None) -> Prediction:
        self._on_progress, self._steps = on_progress, 0
        recording, fidelity, ranges = self._recording, self.fidelity, self._ranges
        settings = compare_settings(recording, fidelity.region_order, self._advance) if fidelity and ranges else []
        self._on_progress = lambda _: None
        simulated = recording.rules.simulated_pool
        remarks = {
            _LOWER_BOUND: self.is_lower_bound,
            **dict.fromkeys(simulated.remarks(recording.trace.runtime) if simulated else (), True),
            _SKIPPED: not all(found.trials.exhaustive for found in ranges.values()),
        }

        def by_mode(figure: Callable[[_Range], int | None]) -> dict[Mode, int | None]:
            return {mode: figure(ranges[mode]) if mode in ranges else None for mode in MODES}

        return Prediction(
            sentence=self._sentence(),
            confident=not self.objection,
            lower_bound=self.is_lower_bound,
            parallel=recording.trace.parallel,
            fidelity=fidelity.share if fidelity else None,
            recorded_mode=fidelity.mode if fidelity and not self.objection else None,
            at_least_bytes=recording.least_bytes,
            fails_below_bytes=by_mode(lambda found: found.low),
            smallest_limit_bytes=by_mode(lambda found: found.trials.smallest),
            safe_limit_bytes=by_mode(lambda found: found.high),
            trials={mode: _trials_of(ranges[mode]) if mode in ranges else [] for mode in MODES},
            step_bytes=step_for(recording.least_bytes),
            notes=[remark for remark, applies in remarks.items() if applies and ranges],
            settings=settings,
        )

    def outcome(self, mode: Mode, limit: int) -> Outcome:
        if mode not in self._recording.modes:
            return Outcome(None, "This allocator has no such setting.")
        if (found := self._ranges.get(mode)) is None:
            return self._without_replay(limit)
        assert self.fidelity
        recording = self._recording
        replay_fits, pool = recording.run(mode, limit, self.fidelity.region_order, self._advance)
        fits = found.decides(limit, replay_fits)
        if fits:
            return Outcome(True, "It fits.")
        sure = ""
        if found.high and found.high > limit:
            sure = f"{format_size(found.high - limit)} more, or {format_size(found.high)}"
        if replay_fits:
            unsure = f"It can go either way. To be sure it needs {sure}." if sure else "It can go either way."
            return Outcome(None, unsure if found.high else "It gets as far as the recording goes, and may fail later.")
        incident, moment = recording.failure(pool), recording.moment_after(pool)
        where = (
            f"The replay fails at event {moment + 1:,}, when {incident.op or 'an unnamed op'} asks for "
            f"{incident.request}."
        )
        if fits is None:
            advice = f" To be sure it needs {sure}." if sure else ""
            return Outcome(None, f"It can go either way. {where} The real job may get by.{advice}", moment, incident)
        least = f"at least {format_size(found.low - limit)} more" if found.low > limit else "more"
        return Outcome(False, f"It does not fit: it needs {sure or least}. {where}", moment, incident)

    def preallocation_helps(self) -> bool | None:
        """Whether one region of the recorded limit would have served every request up to the failed one."""
        limit, fidelity = self._recording.trace.limit, self.fidelity
        if self.objection or not (limit and fidelity) or fidelity.mode == "preallocated":
            return None
        return self._recording.run("preallocated", limit, fidelity.region_order, self._advance)[0]

    @cached_property
    def fidelity(self) -> Fidelity | None:
        recording = self._recording
        return None if recording.objection else recording.fidelity(self._advance)

    @cached_property
    def objection(self) -> str | None:
        """Why no prediction can be made, if none can."""
        if self.fidelity is None:
            return self._recording.objection
        if self._lacks_steps:
            return (
                "The recording ended at its bound within the job's first steps, so it may lack the peak. Record "
                "again with a higher TB_MEMPLUGIN_RECORD_MIB, such as 1024."
            )
        if self.fidelity.share < LEAST_FIDELITY:
            return (
                f"The replay reproduces only {format_share(self.fidelity.share)} of the recorded allocations. The "
                "pool may have been used before the capture, or the allocator had settings that are not replayed."
            )
        return None

    @property
    def _lacks_steps(self) -> bool:
        trace = self._recording.trace
        return trace.is_cut and not self.is_lower_bound and len(step_starts(trace)) < _ENOUGH_STEPS

    def _without_replay(self, limit: int) -> Outcome:
        trace, least = self._recording.trace, self._recording.least_bytes
        if limit < (min(least, least_with_waiting(trace)) if trace.parallel else least):
            return Outcome(False, f"It cannot fit: the job asks for {format_beside(least, limit)} at once.")
        is_whole = not (self.is_lower_bound or self._lacks_steps)
        if is_whole and (limit == trace.limit or limit >= _AMPLE * trace.peak_bytes):
            return Outcome(True, f"What was recorded fits: its peak was {format_size(trace.peak_bytes)}.")
        return Outcome(None, f"Unknown. {self.objection}")

    @cached_property
    def _ranges(self) -> dict[Mode, _Range]:
        if self.objection or not self.fidelity:
            return {}
        recording = self._recording
        ensemble = Ensemble(recording.trace, self.fidelity, self._advance, recording.stop)
        return {mode: self._range(ensemble, mode, self.fidelity.region_order) for mode in recording.modes}

    def _range(self, ensemble: Ensemble, mode: Mode, region_order: list[int]) -> _Range:
        recording, steps_before = self._recording, self._steps
        _, unlimited = recording.run(mode, LARGEST, region_order, self._advance)
        trials = search(
            fits=lambda limit: ensemble.fits_as_recorded(mode, limit),
            least=recording.least_bytes,
            ample=unlimited.ample_limit(recording.program) * recording.rules.granule,
            spent=lambda: (self._steps - steps_before) / self._effort,
        )
        step, margin = step_for(recording.least_bytes), ensemble.margin(trials.smallest)
        low, is_exact = ensemble.no_order_fits_below(trials.smallest), margin == 0 and not recording.inherits_pool
        if self.is_lower_bound:
            return _Range(low, None, trials, is_exact)
        high = -(-max(trials.safe, trials.smallest + margin + ensemble.heap_holes) // step) * step
        while ensemble.others and not ensemble.fits_with_spare(mode, high) and high < _AMPLE * trials.safe:
            high += 2 * step
        return _Range(low, high, trials, is_exact)

    def _advance(self, steps: int) -> None:
        self._steps += steps
        # The whole is one effort for each of the two modes, and a little for the fidelity and the other orders.
        self._on_progress(min(self._steps / (2.6 * self._effort), 0.99))

    def _sentence(self) -> str:
        if not (ranges := self._ranges):
            least = format_size(self._recording.least_bytes)
            return f"No prediction, beyond that it asks for {least} at once. {self.objection}"

        def each(figure: Callable[[_Range], int | None]) -> str:
            sizes = {mode: format_size(figure(found)) for mode, found in ranges.items()}
            if len(set(sizes.values())) == 1:
                return next(iter(sizes.values()))
            return ", or ".join(f"{size} {_POOLS[mode]}" for mode, size in sizes.items())

        if self.is_lower_bound:
            return f"It needs at least {each(lambda found: found.low)}."
        if all(found.is_exact for found in ranges.values()):
            return f"The smallest limit that fits is {each(lambda found: found.trials.smallest)}."
        sentence = (
            f"It fits from {each(lambda found: found.high)}. It cannot fit below {each(lambda found: found.low)}."
        )
        if self._recording.trace.parallel:
            return f"{sentence} {_EITHER_WAY}, and wait for each other when memory is short."
        return sentence


def _trials_of(found: _Range) -> list[Trial]:
    """With the ends of the range, so that a strip of them shows it whole."""
    fits = found.trials.fits | ({found.high: True} if found.high else {}) | {found.low - 1: False}
    return [Trial(limit, found.decides(limit, fits[limit])) for limit in sorted(fits)]
