"""What `run` keeps of a job: its reports, its dumps, the samples of its RAM and, if asked, a recording."""

import contextlib
import os
import sys
import threading
from collections.abc import Callable

from ..formats.host_samples import FILE_NAME, read_samples
from ..memory.failures.sampled import KILLED_CODES, killed_by_kernel, unexplained_end
from ..memory.host.samples import HostRecord
from ..memory.sizes import format_size
from .evidence import Evidence
from .host.journal import Journal
from .host.limits import supervisor
from .host.monitor import HostMonitor
from .injection import Injection

_SWEEP_SECONDS = 1


class JobObserver:
    """It is made before the job starts, and its other methods run in the watcher."""

    def __init__(
        self,
        logdir: str,
        record: bool,
        keep_samples: bool,
        say: Callable[[str], None],
        explain: Callable[[JobObserver], bool],
    ) -> None:
        self.evidence = Evidence(logdir, say)
        self.samples = b""  # their file's contents, once the job has ended
        self._keep_samples, self._say, self._explain = keep_samples, say, explain
        self._samples_path = self.evidence.folder / FILE_NAME
        self._injection = Injection(self.evidence.folder) if record and self.evidence.writable else None
        self._ended = threading.Event()
        self._sweeper = threading.Thread(target=self._sweep_programs, daemon=True)
        self._monitor: HostMonitor | None = None

    def environment(self) -> dict[str, str]:
        recording = self._injection.environment(os.environ) if self._injection else {}
        return os.environ | recording | {"TF_CPP_MIN_LOG_LEVEL": "0"} | self.evidence.dump_setting()

    def started(self, pid: int) -> None:
        self.evidence.dumps.start()
        self._sweeper.start()
        if sys.platform == "linux":
            journal = Journal(self._samples_path if self.evidence.writable else None, supervisor())
            self._monitor = HostMonitor(pid, journal)
            self._monitor.start()

    def printed(self, output: bytes) -> None:
        if self._monitor:
            self._monitor.printed(output)
        self.evidence.feed(output)

    def ended(self, code: int) -> None:
        self.samples = self._monitor.stop(code) if self._monitor else b""
        record = read_samples(self.samples)[0] if self.samples else HostRecord()
        may_have_failed = self.evidence.text or killed_by_kernel(record) or unexplained_end(record)
        # Beside a trace of tensors in RAM, the samples tell `fit` what else the job holds.
        if not (may_have_failed or self._keep_samples or any(self.evidence.folder.rglob("*.pt.trace.json.gz"))):
            with contextlib.suppress(OSError):
                self._samples_path.unlink()
        self.close()
        most = max((sample.total for sample in record.samples), default=0)
        if not (may_have_failed and self._explain(self)) and code in KILLED_CODES and most:
            self._say(
                f"The job was killed with signal 9. Nothing points to memory: it held {format_size(most)} at most."
            )

    def close(self) -> None:
        """Call it instead of the others if the job could not start."""
        self._ended.set()
        if self._sweeper.is_alive():
            self._sweeper.join()
        for sentence in self._injection.close() if self._injection else ():
            self._say(sentence)
        self.evidence.close()

    def _sweep_programs(self) -> None:
        while self._injection and not self._ended.wait(_SWEEP_SECONDS):
            self._injection.sweep()
