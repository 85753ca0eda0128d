"""PyTorch's dicts and lists are read without checks, so Python's own errors are the sign of a malformed file."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...errors import FormatError


@contextmanager
def expecting(what: str) -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        reason = f"{error} is missing" if isinstance(error, KeyError) else error
        raise FormatError(f"Not {what}: {reason}.") from None
