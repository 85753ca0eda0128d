"""What a report is about: a failure, a moment of a trace or a program, or a snapshot."""

from dataclasses import dataclass

from ...answers.incidents import IncidentInfo
from ...answers.logdir import Logdir
from ...answers.results import MemoryAnswer
from ...errors import FormatError, MempluginError, NotFoundError

_IDS_OFFERED = 3


@dataclass(frozen=True)
class Wanted:
    """With nothing chosen, the first failure or else the highest peak."""

    failure: str | None = None  # its id, or its number from 1
    at: str | None = None  # a snapshot's id, a trace's id, ID@EVENT, ID@peak, or a program's id or name
    peak: bool = False  # the highest peak, even if there is a failure
    limit: int | None = None
    request: int | None = None

    def __post_init__(self) -> None:
        if sum(map(bool, (self.failure, self.at, self.peak))) > 1:
            raise MempluginError("A report is about one thing. Give only one of 'failure', 'at' and 'peak'.")
        if (self.limit or self.request) and (self.at or self.peak):
            raise MempluginError("A limit and a request are for a failure, so they do not go with 'at' or 'peak'.")


@dataclass(frozen=True, kw_only=True)
class Subject:
    run: str
    failure: IncidentInfo | None = None
    snapshot: str | None = None
    # Memory over time comes from a moment of a trace, or else from a track of snapshots.
    trace: str | None = None
    moment: int = 0
    track: str | None = None


def explained(logdir: Logdir, wanted: Wanted) -> MemoryAnswer:
    """A limit and a request are for the chosen failure. If that is not on record, they are tried on every pool."""
    recorded = _failure_named(logdir.explain(), wanted.failure or "1")
    return logdir.explain(wanted.limit, wanted.request, recorded.id if recorded else None)


def choose(logdir: Logdir, answer: MemoryAnswer, wanted: Wanted) -> Subject:
    if wanted.failure:
        if failure := _failure_named(answer, wanted.failure):
            return _of_failure(logdir, answer, failure)
        raise NotFoundError(f"There is no failure {wanted.failure!r}.{_offer([each.id for each in answer.incidents])}")
    if wanted.at:
        return _named(logdir, answer, wanted.at)
    if answer.incidents and not wanted.peak:
        return _of_failure(logdir, answer, answer.incidents[0])
    return _highest_peak(logdir, answer)


def _failure_named(answer: MemoryAnswer, name: str) -> IncidentInfo | None:
    return next((each for number, each in enumerate(answer.incidents, 1) if name in (each.id, str(number))), None)


def _of_failure(logdir: Logdir, answer: MemoryAnswer, failure: IncidentInfo) -> Subject:
    run, snapshot = failure.run, failure.snapshot
    if failure.trace and failure.moment is not None:
        return Subject(run=run, failure=failure, snapshot=snapshot, trace=failure.trace, moment=failure.moment)
    if program := failure.program_id:
        peak = logdir.trace(program).peak
        return Subject(run=run, failure=failure, snapshot=snapshot or f"{program}@{peak}", trace=program, moment=peak)
    # A leak shows in the snapshots of each step, which are another track than the dumps of the failure.
    own = (each.track for each in answer.snapshots if each.id == snapshot)
    return Subject(run=run, failure=failure, snapshot=snapshot, track=failure.growth_track or next(own, None))


def _named(logdir: Logdir, answer: MemoryAnswer, name: str) -> Subject:
    """A PyTorch snapshot shares its id with its trace, whose peak is then ID@peak."""
    for snapshot in answer.snapshots:
        if snapshot.id == name:
            return Subject(run=snapshot.run, snapshot=snapshot.id, track=snapshot.track)
    if moment := logdir.moment(name):
        return Subject(run=moment.trace.run, snapshot=moment.id, trace=moment.trace.id, moment=moment.event)
    known = [each.id for items in (logdir.traces(), logdir.programs().traces(), answer.snapshots) for each in items]
    raise NotFoundError(f"There is no snapshot, trace or program {name!r}.{_offer(known)}")


def _highest_peak(logdir: Logdir, answer: MemoryAnswer) -> Subject:
    """In a tie a trace goes before a snapshot, since it knows more."""
    peaks = [
        *((each.load().peak_bytes, f"{each.id}@peak") for each in logdir.traces()),
        *((each.totals.total_bytes, each.id) for each in logdir.programs().by_id.values()),
        *((each.in_use_bytes or 0, each.id) for each in answer.snapshots),
    ]
    reasons = [f" {problem.path}: {problem.message}" for problem in answer.problems]
    for _, name in sorted(peaks, key=lambda peak: -peak[0]):
        try:
            return _named(logdir, answer, name)
        except FormatError as error:  # A program is parsed only now, and can turn out to be damaged.
            reasons.append(f" {error}")
    lacking = "snapshot, trace or program" if answer.incidents else "failure, snapshot, trace or program"
    raise NotFoundError(f"There is nothing to report: no {lacking} was found.{''.join(reasons[:1])}")


def _offer(ids: list[str]) -> str:
    more = f", and {len(ids) - _IDS_OFFERED:,} more" if len(ids) > _IDS_OFFERED else ""
    return f" Choose from {', '.join(ids[:_IDS_OFFERED])}{more}." if ids else ""
