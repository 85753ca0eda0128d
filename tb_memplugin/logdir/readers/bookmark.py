"""Lets a reader go on from where it ended."""

from typing import IO


class Bookmark:
    """Tells a file that has grown from one that was rewritten, by the bytes at its start and before the mark."""

    def __init__(self) -> None:
        self._offset, self._sample = 0, b""

    def holds(self, stream: IO[bytes]) -> bool:
        return self._take(stream) == self._sample

    def place(self, stream: IO[bytes], offset: int) -> None:
        self._offset = offset
        self._sample = self._take(stream)

    def _take(self, stream: IO[bytes]) -> bytes:
        length, sample = min(self._offset, 1024), b""
        for start in (0, self._offset - length):
            stream.seek(start)
            sample += stream.read(length)
        return sample
