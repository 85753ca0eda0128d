"""Unpickling that cannot run code."""

import pickle
from typing import IO, Any, NoReturn

from ...errors import FormatError


class _PlainData(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise FormatError(
            f"Refused: the pickle refers to {module}.{name}, and loading that could run code. "
            "A memory snapshot holds only dicts, lists, strings and numbers."
        )


def load_plain_data(stream: IO[bytes]) -> Any:
    try:
        return _PlainData(stream).load()
    except FormatError, MemoryError:
        raise
    except Exception as error:  # pickle documents no closed set of errors for bad input
        raise FormatError(f"Not a whole pickle ({error}). It may be cut short, or still being written.") from None
