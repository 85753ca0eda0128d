"""A cache for what is derived from a snapshot or trace, which never outlives it."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

Subject = TypeVar("Subject")
Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")


def remembering(
    derive: Callable[Concatenate[Subject, Arguments], Result],
) -> Callable[Concatenate[Subject, Arguments], Result]:
    """Keeps the last result for each first argument. A result must not refer to that argument."""
    last: WeakKeyDictionary[Subject, tuple[object, Result]] = WeakKeyDictionary()

    @wraps(derive)
    def remembered(subject: Subject, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        if (known := last.get(subject)) is None or known[0] != (args, kwargs):
            known = last[subject] = (args, kwargs), derive(subject, *args, **kwargs)
        return known[1]

    return remembered
