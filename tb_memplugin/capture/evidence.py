"""A folder for what one process leaves behind when it runs out of memory. No fault here may reach the job."""

import contextlib
import os
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from ..formats.log.excerpt import Excerpts, Refusal
from ..memory.sizes import MIB, format_size
from .dumps import DumpKeeper
from .ranks import own_logdir

LARGEST_LOG = 128 * MIB
# Each store parses the unfinished message again, so storing may use only a share of the time, and less if the text did
# not change. Up to _CREDIT_SECONDS without a store count towards the next ones.
_SHARE_WITH_NEWS, _SHARE_WITHOUT = 0.1, 0.005
_CREDIT_SECONDS, _SHORTEST_PAUSE = 10, 0.05


class Evidence:
    """A new folder, with the excerpts of the job's output and its dumps."""

    def __init__(self, logdir: str | os.PathLike[str], warn: Callable[[str], None]) -> None:
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{int.from_bytes(os.urandom(3), 'big') % 10**6:06}"
        self.folder = Path(own_logdir(logdir), name).expanduser().absolute()
        self.log = self.folder / "oom.log"
        self.writable = True
        self.dumps = DumpKeeper(self.folder)
        self._warn, self._excerpts = warn, Excerpts()
        self._text = bytearray()
        self._settled = 0  # how much of it is final
        self._claimed: Counter[Refusal] = Counter()
        self._is_stale = self._is_over = False
        self._paid_until = self._next_store = -float("inf")
        self._timer: threading.Timer | None = None
        self._lock = threading.RLock()
        try:
            if "://" in os.fspath(logdir):
                raise OSError("It must be a local folder")
            self.folder.mkdir(parents=True)
        except OSError as error:
            self._give_up(error)

    @property
    def text(self) -> bytearray:
        """The excerpts of all that was fed, as `log` holds them if it can be written."""
        self._store()
        return self._text

    def dump_setting(self) -> dict[str, str]:
        return self.dumps.setting() if self.writable else {}

    def feed(self, output: bytes) -> None:
        """A message is stored at once, or as soon as the pace allows, whether or not more output follows."""
        with self._lock, self._guarded():
            if self._is_over or not self._excerpts.feed(output):
                return
            self._is_stale = True
            is_full = self._settled + len(self._excerpts.settled.text) > LARGEST_LOG
            if (pause := self._next_store - time.monotonic()) <= 0 or is_full:
                self._store()
            elif self._timer is None:
                self._store_after(pause)

    def close(self) -> None:
        with self._lock:
            self._is_stale |= len(self._text) > self._settled and not self._is_over
            self._store()
            was_cut_short, self._is_over = self._is_over, True
        self.dumps.stop()
        if summary := self.dumps.summary(knows_every_failure=not was_cut_short):
            self._warn(summary)
        with contextlib.suppress(OSError):
            self.folder.rmdir()  # only if nothing went wrong, and it is empty

    def _store_after(self, seconds: float) -> None:
        timer = threading.Timer(seconds, self._store)
        timer.daemon = True
        with contextlib.suppress(RuntimeError):  # With no thread to be had, later output or `close` stores it.
            timer.start()
            self._timer = timer

    def _store(self) -> None:
        with self._lock, self._guarded():
            if self._timer:
                self._timer.cancel()
            was_stale, self._is_stale, self._timer = self._is_stale, False, None
            if not was_stale:
                return
            started = time.thread_time()
            settled, rest = self._excerpts.settled, self._excerpts.rest()
            has_news = self._replace_end(settled.text + rest.text)
            self._settled += len(settled.text)
            settled.text.clear()
            self._claim(settled.refusals + rest.refusals)
            self._schedule_next_store(time.thread_time() - started, _SHARE_WITH_NEWS if has_news else _SHARE_WITHOUT)
            if len(self._text) > LARGEST_LOG:
                self._is_over = True
                self._warn(
                    f"{format_size(LARGEST_LOG)} of reports are stored. Later failures keep no report, and may keep "
                    "no dump."
                )

    def _replace_end(self, end: bytearray) -> bool:
        """Whether it differs from what stood after the settled text."""
        if self._text[self._settled :] == end:
            return False
        self._text[self._settled :] = end
        if self.writable:
            try:
                # Written over and then cut, so that being killed in between does not leave it empty.
                with open(os.open(self.log, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as file:
                    file.seek(self._settled)
                    file.write(end)
                    file.truncate()
                if not self._text:  # The rest of a line showed that it was no message.
                    self.log.unlink()
            except OSError as error:
                self._give_up(error)
        return True

    def _claim(self, refusals: list[Refusal]) -> None:
        # Two with the same time are one that was printed twice. Without a time, they can be two failures.
        counts = Counter({refusal: 1 if refusal.stamp else count for refusal, count in Counter(refusals).items()})
        self.dumps.claim(list((counts - self._claimed).elements()))
        self._claimed |= counts

    def _schedule_next_store(self, seconds: float, share: float) -> None:
        now = time.monotonic()
        self._paid_until = max(self._paid_until, now - _CREDIT_SECONDS) + seconds / share
        self._next_store = max(self._paid_until, now + _SHORTEST_PAUSE)

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # such as running out of RAM here too
            self._is_over, self._is_stale = True, False
            self._warn(f"No more of the output is stored: {type(error).__name__}: {error}. The job goes on.")

    def _give_up(self, error: OSError) -> None:
        self.writable = False
        self._warn(f"Nothing more can be stored in {self.folder.parent}: {error.strerror or error}. The job goes on.")
