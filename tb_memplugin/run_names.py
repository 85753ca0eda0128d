"""Runs are named by their folders, as TensorBoard names them: "." is the logdir, and "name/." a named logdir."""

import re
from collections.abc import Collection
from functools import lru_cache


def enclosing_runs(run: str) -> list[str]:
    """The run itself, and the names that each folder above it can have."""
    parts = run.split("/")
    above = ["/".join(parts[:depth]) for depth in range(1, len(parts))]
    return list(dict.fromkeys([run, *above, *(f"{folder}/." for folder in above), "."]))


def is_within(run: str, outer: str) -> bool:
    return outer in enclosing_runs(run)


def are_related(one: str, other: str) -> bool:
    """Whether they can be one job. Keras, for instance, profiles into train/, below the folder that holds the log."""
    return is_within(one, other) or is_within(other, one)


def related_runs(runs: Collection[str]) -> dict[str, list[str]]:
    """For each run, the others that it is related to."""
    related: dict[str, list[str]] = {run: [] for run in runs}
    for run in related:
        for outer in enclosing_runs(run)[1:]:
            if outer in related:
                related[run].append(outer)
                related[outer].append(run)
    return related


@lru_cache(maxsize=1 << 17)
def natural_order(name: str) -> str:
    """A key that sorts step2 before step10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name)
