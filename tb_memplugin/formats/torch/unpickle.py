"""Unpickling that cannot run code."""

from __future__ import annotations

import gc
import io
import pickle
import pickletools
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, NoReturn

from ...errors import FormatError

LARGEST_CHECKED = 32 << 20  # The check takes half as long as the load.
_LENGTH_BYTES = {b"T": 4, b"X": 4, b"B": 4, b"\x8b": 4, b"\x8d": 8, b"\x8e": 8, b"\x96": 8}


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


@cache
def _harmless_opcodes() -> re.Pattern[bytes]:
    """A run of opcodes whose arguments are short, and so cannot ask for much memory."""
    by_length = defaultdict[int, bytes](bytes)
    for opcode in pickletools.opcodes:
        if opcode.name not in ("STOP", "PUT", "LONG_BINPUT"):
            by_length[opcode.arg.n if opcode.arg else 0] += re.escape(opcode.code.encode("latin-1"))
    counted = b"|".join(re.escape(bytes([n])) + b".{%d}" % n for n in range(256))
    branches = [
        *(b"[%b].{%d}" % (codes, length) for length, codes in by_length.items() if length >= 0),
        b"[%b](?:%b)" % (by_length[pickletools.TAKEN_FROM_ARGUMENT1], counted),
        b"[%b][^\n]*\n" % by_length[pickletools.UP_TO_NEWLINE],
        b"r...\0",
    ]
    return re.compile(b"(?:%b){1,1000}" % b"|".join(branches), re.DOTALL)


def _check_sizes(data: bytes) -> None:
    """Python's unpickler fills a table as long as the largest memo number, so five bytes can claim 64 GiB."""
    at = 0
    while True:
        while run := _harmless_opcodes().match(data, at):
            at = run.end()
        code = data[at : at + 1]
        if code in (pickle.PUT, pickle.LONG_BINPUT):
            raise ValueError("a false memo number")
        if not (width := _LENGTH_BYTES.get(code)):
            return  # the end, or something that the unpickler refuses
        at += 1 + width + int.from_bytes(data[at + 1 : at + 1 + width], "little")
        if at > len(data):
            raise ValueError("a length runs past the end")


def load_plain_data(data: bytes) -> Any:
    try:
        if len(data) <= LARGEST_CHECKED:
            _check_sizes(data)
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
