"""Unpickling that cannot run code."""

from __future__ import annotations

import gc
import io
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from ...errors import FormatError


class _PlainData(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise FormatError(
            f"Refused: the pickle refers to {module}.{name}, and loading that could run code. "
            "A memory snapshot holds only dicts, lists, strings and numbers."
        )


class _Yielding(io.BytesIO):
    def read(self, size: int | None = -1) -> bytes:
        """Being Python, this lets other threads run between the frames of a pickle."""
        return super().read(size)


def load_plain_data(data: bytes) -> Any:
    try:
        return _PlainData(_Yielding(data)).load()
    except FormatError:
        raise
    except Exception as error:  # pickle documents no closed set of errors for bad input
        raise FormatError(f"Not a whole pickle ({error}). It may be cut short, or still being written.") from None


@contextmanager
def without_gc() -> Iterator[None]:
    """Millions of new containers would trigger full collections that take longer than the load itself."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
