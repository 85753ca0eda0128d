"""`record`: the allocations of a block of code, written even if the block fails."""

import importlib
import inspect
import os
import shutil
import tempfile
import warnings
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import ClassVar

import fsspec

from ..errors import MempluginError
from .dumps import DUMP_VARIABLE
from .errors_seen import ErrorsSeen
from .evidence import Evidence
from .frameworks import framework_in_use
from .ranks import own_logdir
from .recording.imports import FRAMEWORKS
from .recording.lifetime import Recording
from .recording.output import Output, chosen_limit
from .recording.torch_history import TorchHistory, may_use_gpu
from .recording.torch_profile import TorchProfile
from .recording.xla_frameworks import XLA_FRAMEWORKS
from .recording.xla_profile import XlaProfile

LIMIT_MIB = 256


class Recorder:
    """`until_failure` is for a caller that is not told when its steps fail: an out-of-memory error ends the block."""

    _running: ClassVar[Recorder | None] = None

    def __init__(self, logdir: str | os.PathLike[str], framework: str, until_failure: bool = False) -> None:
        if framework not in FRAMEWORKS:
            raise MempluginError(f"Only tensorflow, jax and torch can be recorded, not {framework!r}.")
        self._logdir, self._framework, self._until_failure = os.fspath(logdir), framework, until_failure
        self._errors: ErrorsSeen | None = None
        self._cleanup, self._pid = ExitStack(), os.getpid()
        self.has_ended = False

    def __enter__(self) -> None:
        self._pid, self.has_ended = os.getpid(), False
        try:
            self._start()
        except Exception as fault:  # such as a full disk, or another profiler that is running
            _warn(f"Nothing is recorded, and the job goes on: {fault}")

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self.has_ended or os.getpid() != self._pid:  # A forked child leaves the parent's files alone.
            return
        self.has_ended = True
        try:
            with self._cleanup:
                if self._errors:
                    self._errors.add_chain(error)
        except Exception as fault:  # It must neither end a healthy job nor hide the job's own error.
            _warn(f"The profile could not be written to {self._logdir}: {fault}")

    def _start(self) -> None:
        importlib.import_module(self._framework)
        if (other := Recorder._running) and other._pid == self._pid:
            if not other._until_failure:
                raise MempluginError("Another recording is running.")
            other.__exit__(None, None, None)  # Its steps have failed in some other way.
        with ExitStack() as cleanup:
            folder = self._local_folder(cleanup)
            output = Output(lambda: folder, chosen_limit(LIMIT_MIB), _warn)
            recording = self._new_recording(output, cleanup)
            cleanup.callback(recording.finish)
            recording.start()
            # With a dump and the error's text, a failure gets its verdict even if standard error is lost.
            if DUMP_VARIABLE not in os.environ and "://" not in self._logdir:
                self._keep_evidence(cleanup)
            Recorder._running = self
            cleanup.callback(setattr, Recorder, "_running", None)
            self._cleanup = cleanup.pop_all()

    def _local_folder(self, cleanup: ExitStack) -> Path:
        if "://" not in self._logdir:
            return Path(own_logdir(self._logdir)).expanduser().absolute()
        scratch = Path(tempfile.mkdtemp())
        cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)
        cleanup.callback(_upload, scratch, own_logdir(self._logdir))
        return scratch

    def _new_recording(self, output: Output, cleanup: ExitStack) -> Recording:
        if self._framework == "torch":
            return TorchHistory(output) if may_use_gpu() else TorchProfile(output)
        framework = XLA_FRAMEWORKS[self._framework]()
        cleanup.callback(framework.on_failure(self._at_failure).remove)
        return XlaProfile(output, framework)

    def _keep_evidence(self, cleanup: ExitStack) -> None:
        evidence = Evidence(self._logdir, _warn)
        self._errors = ErrorsSeen(evidence)
        os.environ.update(evidence.dump_setting())
        evidence.dumps.start()
        cleanup.callback(evidence.close)
        cleanup.callback(os.environ.pop, DUMP_VARIABLE, None)

    def _at_failure(self, error: BaseException) -> None:
        if self._errors and os.getpid() == self._pid:
            self._errors.add_new(error)
        if self._until_failure:
            self.__exit__(None, None, None)


def record(logdir: str | os.PathLike[str], framework: str | None = None) -> Recorder:
    """`with record(logdir):` records every allocation of a block of TensorFlow, JAX or PyTorch code."""
    return Recorder(logdir, framework or framework_in_use(inspect.stack(0)[1].frame.f_globals.values()))


def _upload(scratch: Path, logdir: str) -> None:
    filesystem, folder = fsspec.core.url_to_fs(logdir)
    for path in filter(Path.is_file, scratch.rglob("*")):
        target = f"{folder.rstrip('/')}/{path.relative_to(scratch).as_posix()}"
        filesystem.makedirs(target.rpartition("/")[0], exist_ok=True)
        filesystem.put_file(str(path), target)


def _warn(message: str) -> None:
    with suppress(Warning):  # which `-W error` would raise in the job
        warnings.warn(f"tb_memplugin: {message}", stacklevel=2)
