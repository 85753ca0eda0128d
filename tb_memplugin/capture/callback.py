"""The Keras callback."""

import os
import sys
import threading
import time
import warnings
import weakref
from collections import deque
from collections.abc import Callable, Container
from typing import Any

import keras
from tensorboard.compat.proto import event_pb2

from .events import EventFile
from .ranks import own_logdir
from .recorder import Recorder
from .recording.xla_frameworks import XLA_FRAMEWORKS, Gauge

FLUSH_SECONDS = 2


class MemoryCallback(keras.callbacks.Callback):  # type: ignore[misc]
    """Logs memory_usage/<device>/current and peak after every training step, and profiles `record_steps`.

    Steps are counted from 0 over all epochs, and go on counting in a later `fit`.
    """

    def __init__(self, logdir: str | os.PathLike[str], record_steps: Container[int] = ()) -> None:
        super().__init__()
        self._logdir, self._record_steps = logdir, record_steps
        self._step = self._epoch_start = 0
        self._end_fit: Callable[[], object] = lambda: None

    def on_train_begin(self, logs: Any = None) -> None:
        self._end_fit()
        self._fit = _Fit(self._logdir)
        # When a step fails, Keras tells no callback. The fit then ends with the callback, or with the process.
        self._end_fit = weakref.finalize(self, self._fit.end)

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        self._epoch_start = self._step

    def on_train_batch_begin(self, batch: int, logs: Any = None) -> None:
        if self._epoch_start + batch in self._record_steps:
            self._fit.record()

    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        step = self._epoch_start + batch
        self._fit.read_gauges(step)
        self._step = step + 1
        if self._step not in self._record_steps:
            self._fit.stop_recording()

    def on_train_end(self, logs: Any = None) -> None:
        self._fit.stop_recording()  # without an error, even if the interpreter remembers an old one
        self._end_fit()


class _Fit:
    """What runs during one `fit`. It does not know the callback, so it keeps no failed trial's model alive."""

    def __init__(self, logdir: str | os.PathLike[str]) -> None:
        self._logdir, self._backend, self._pid = logdir, keras.backend.backend(), os.getpid()
        self._gauges: dict[str, Gauge] = {}
        if self._backend in XLA_FRAMEWORKS:
            framework = XLA_FRAMEWORKS[self._backend]()
            self._gauges, (self._current, self._peak) = framework.gauges(), framework.current_and_peak
        if not self._gauges:
            warnings.warn("tb_memplugin: no device here reports its memory, so none is logged.", stacklevel=3)
        self._readings: deque[tuple[float, int, str, tuple[int, int]]] = deque()
        self._recorder: Recorder | None = None
        self._ended = threading.Event()
        self._writer = threading.Thread(target=self._write, daemon=True)
        self._writer.start()

    def read_gauges(self, step: int) -> None:
        for device, gauge in self._gauges.items():
            figures = gauge()
            self._readings.append((time.time(), step, device, (figures[self._current], figures[self._peak])))

    def record(self) -> None:
        if self._recorder is None or self._recorder.has_ended:
            self._recorder = Recorder(self._logdir, self._backend, until_failure=True)
            self._recorder.__enter__()

    def stop_recording(self, error: BaseException | None = None) -> None:
        if recorder := self._recorder:
            self._recorder = None
            recorder.__exit__(type(error), error, None)

    def end(self) -> None:
        if os.getpid() != self._pid:
            return
        self.stop_recording(getattr(sys, "last_exc", None))  # the error that went uncaught, if one did
        self._ended.set()
        if self._writer is not threading.current_thread():  # The collector can end it from any thread.
            self._writer.join()

    def _write(self) -> None:
        """On a thread of its own, so that a step never waits for the disk."""
        try:
            file = EventFile(own_logdir(self._logdir))
            for ended in iter(lambda: self._ended.wait(FLUSH_SECONDS), None):
                file.write(_event(*self._readings.popleft()) for _ in range(len(self._readings)))
                if ended:
                    return file.close()
        except OSError as error:
            self._gauges = {}
            warnings.warn(f"tb_memplugin: memory is no longer logged: {error}", stacklevel=1)


def _event(wall_time: float, step: int, device: str, reading: tuple[int, int]) -> Any:
    event = event_pb2.Event(wall_time=wall_time, step=step)
    event.summary.value.add(tag=f"memory_usage/{device}/current", simple_value=reading[0])
    event.summary.value.add(tag=f"memory_usage/{device}/peak", simple_value=reading[1])
    return event
