"""The data that a report embeds."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ...answers.logdir import Logdir
from ...answers.overview import RunRow
from ...answers.results import MemoryAnswer
from ...memory.sizes import counted, format_size
from .questions import Questions, SavedAnswer
from .subject import Subject
from .trimming import Trimmer


class Detail(NamedTuple):
    columns: int
    longest_name: int


# The first one that keeps the file small enough is used. Only very long names lead past the first.
DETAILS = (Detail(columns=900, longest_name=1000), Detail(450, 200), Detail(150, 60))


@dataclass(frozen=True)
class Report:
    title: str
    run: str
    failure: str | None
    snapshot: str | None
    is_failed_pool: bool  # Otherwise, in a failure's report, the snapshot is its program's peak.
    trace: str | None
    moment: int
    track: str | None
    growth: str | None  # of that track
    outliers: list[RunRow]
    left_out: list[str]
    answers: list[SavedAnswer]


def gather(logdir: Logdir, answer: MemoryAnswer, subject: Subject, detail: Detail) -> Report:
    failure, questions = subject.failure, Questions(logdir, subject, detail.columns)
    trimmer = Trimmer(detail.longest_name)
    answers = [
        SavedAnswer(saved.route, trimmer.trimmed(saved.args), trimmer.trimmed(saved.data, saved.route))
        for saved in questions.answers()
    ]
    growth = next((each.growth for each in answer.tracks if each.id == subject.track), None)
    outliers = [row for row in answer.overview if row.differs and failure and failure.id in row.incidents]
    fields = trimmer.trimmed(
        {
            "title": _title(logdir, answer, subject),
            "run": subject.run,
            "failure": failure and failure.id,
            "snapshot": subject.snapshot,
            "trace": subject.trace,
            "track": subject.track,
            "growth": growth.sentence if growth and not failure else None,
            "outliers": [replace(row, incidents=[], track=None) for row in outliers],
        }
    )
    left_out = [*_left_out(answer, subject), *questions.left_out]
    if detail != DETAILS[0]:
        left_out.append(f"To keep the file small, its charts have {detail.columns} columns.")
    if trimmer.has_shortened:
        left_out.append(f"Names of more than {detail.longest_name:,} characters have lost their middle.")
    is_failed_pool = bool(failure and failure.snapshot)
    return Report(**fields, is_failed_pool=is_failed_pool, moment=subject.moment, left_out=left_out, answers=answers)


def _title(logdir: Logdir, answer: MemoryAnswer, subject: Subject) -> str:
    if subject.failure:
        return subject.failure.headline
    if not subject.trace:
        snapshot = next(each for each in answer.snapshots if each.id == subject.snapshot)
        if snapshot.in_use_bytes is None:
            return f"A part of the pool of {snapshot.allocator}"
        return f"{format_size(snapshot.in_use_bytes)} was in use in {snapshot.allocator}"
    if subject.trace in logdir.programs().by_trace:
        return logdir.timeline(subject.trace).programs[0].headline
    return f"The peak was {format_size(logdir.trace(subject.trace).peak_bytes)}"


def _left_out(answer: MemoryAnswer, subject: Subject) -> list[str]:
    """Counts only, since the other runs' names are no part of what is shared."""
    sentences = []
    if others := len(answer.incidents) - bool(subject.failure):
        noun = "other failure" if subject.failure else "failure"
        sentences.append(f"This report leaves out {counted(others, noun)}.")
    if unread := len({problem.path for problem in answer.problems}):
        sentences.append(f"{counted(unread, 'file')} could not be read in full.")
    return sentences
