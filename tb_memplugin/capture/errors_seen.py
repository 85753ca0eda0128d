"""Stores the text of a job's out-of-memory errors, for when standard error is lost or never shows them."""

import sys
from collections import deque

from .evidence import Evidence


class ErrorsSeen:
    """It keeps no error, since one would keep the failed step's tensors alive."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._stored: deque[str] = deque(maxlen=100)
        self._closed = False

    def add_new(self, error: BaseException) -> None:
        """One that has just been made. Keras makes each a second time, with more text, while it handles the first."""
        if self._closed:
            return
        handled = sys.exc_info()[1]
        if type(handled) is type(error) and str(handled) in str(error) != str(handled):
            self._stored.append(str(error))
        else:
            self._store(error)

    def add_chain(self, error: BaseException | None) -> None:
        """One that ends the block, with those that led to it, even if `from None` hides them."""
        self._closed = True  # TensorFlow's inner errors make a new outer one whenever they are printed.
        chain: list[BaseException] = []
        while error is not None and not any(error is later for later in chain):
            chain.append(error)
            error = error.__cause__ or error.__context__
        for error in reversed(chain):
            if not any(text in str(error) for text in self._stored):
                self._store(error)

    def _store(self, error: BaseException) -> None:
        """Its lines go under the time of the last dump, which is when the allocator gave up."""
        latest = self._evidence.dumps.newest_first()[:1]
        stamp = "".join(f"E0000 00:00:{dump.microseconds / 1e6:.6f} 0 " for dump in latest)
        lines = f"{type(error).__name__}: {error}".splitlines()
        size = len(self._evidence.text)
        self._evidence.feed("".join(f"{stamp}{line}\n" for line in lines).encode(errors="replace"))
        if len(self._evidence.text) > size and str(error):
            self._stored.append(str(error))
