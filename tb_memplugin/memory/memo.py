"""Caches what is derived from a snapshot or a trace, for as long as that snapshot or trace lives."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate
from weakref import WeakKeyDictionary


def cache_last[Subject, **Parameters, Result](
    derive: Callable[Concatenate[Subject, Parameters], Result],
) -> Callable[Concatenate[Subject, Parameters], Result]:
    """Keeps the latest result for each first argument, so that paging or zooming does not derive it again.

    The result must not refer to the first argument, or that could never be freed.
    """
    latest: WeakKeyDictionary[Subject, tuple[object, Result]] = WeakKeyDictionary()

    @wraps(derive)
    def cached(subject: Subject, /, *args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        question = (args, kwargs)
        entry = latest.get(subject)
        if entry is None or entry[0] != question:
            entry = latest[subject] = question, derive(subject, *args, **kwargs)
        return entry[1]

    return cached
