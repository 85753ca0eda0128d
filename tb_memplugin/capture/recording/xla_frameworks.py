"""The calls of TensorFlow and JAX that recording needs.

Their public profiler functions keep one global session, which is the job's to use. So the sessions under them are used.
"""

from __future__ import annotations

import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from .hooks import Hook
from .output import unique_name
from .variables import VariableNotes

Gauge = Callable[[], dict[str, int]]  # an allocator's statistics
HOST_LEVEL = 2  # Memory events are host events, of this level in older releases.


class XlaFramework:
    current_and_peak: tuple[str, str]  # the keys of the bytes in use, in what a gauge gives
    error: type[Exception]  # what it raises when it runs out of memory

    def is_initialised(self) -> bool:
        raise NotImplementedError

    def initialisers(self) -> list[tuple[Any, str]]:
        """The functions that initialise it, by owner and name."""
        raise NotImplementedError

    def profiler(self) -> Any:
        """The native module, with ProfilerSession and start_server."""
        raise NotImplementedError

    def start_profiler(self, new_session: Any) -> Callable[[], bytes]:
        """Returns what stops it and gives the profile."""
        raise NotImplementedError

    def gauges(self) -> dict[str, Gauge]:
        """One per device whose allocator keeps count. It initialises the framework."""
        raise NotImplementedError

    def profiles_allocations(self) -> bool:
        return True

    def is_failure(self, error: BaseException) -> bool:
        return isinstance(error, self.error)

    def on_failure(self, listen: Callable[[BaseException], object]) -> Hook:
        """Hears of an out-of-memory error as it is made, so also of one that the job catches."""
        return Hook(self.error, "__init__", after=lambda error, *_: self.is_failure(error) and listen(error))


class TensorFlow(XlaFramework):
    current_and_peak = ("current", "peak")

    def __init__(self) -> None:
        self._tf, self._contexts = sys.modules["tensorflow"], sys.modules["tensorflow.python.eager.context"]
        self._public = sys.modules["tensorflow.python.profiler.profiler_v2"]
        self.error = self._tf.errors.ResourceExhaustedError

    def is_initialised(self) -> bool:
        return bool(getattr(self._contexts.context_safe(), "_initialized", False))

    def initialisers(self) -> list[tuple[Any, str]]:
        sessions = sys.modules["tensorflow.python.client.session"]
        return [(self._contexts.Context, "ensure_initialized"), (sessions.BaseSession, "__init__")]

    def profiler(self) -> Any:
        return self._public._pywrap_profiler

    def start_profiler(self, new_session: Any) -> Callable[[], bytes]:
        if self._public._profiler is not None:
            raise RuntimeError("Another profiler is running.")
        session, scratch = new_session(), Path(tempfile.gettempdir(), f"tb-memplugin-{unique_name()}")
        session.start(
            str(scratch), {"host_tracer_level": HOST_LEVEL, "python_tracer_level": 0, "device_tracer_level": 0}
        )

        notes = VariableNotes()

        def stop() -> bytes:
            notes.hook.remove()
            try:
                scratch.mkdir(mode=0o700)
                session.export_to_tb()
                return notes.added_to(next(scratch.rglob("*.xplane.pb")).read_bytes())
            finally:
                shutil.rmtree(scratch, ignore_errors=True)

        return stop

    def gauges(self) -> dict[str, Gauge]:
        config = self._tf.config
        devices = config.list_logical_devices("GPU") or config.list_logical_devices("CPU")[:1]
        found: dict[str, Gauge] = {}
        for name in (device.name.rpartition("device:")[2] for device in devices):
            found[name] = partial(config.experimental.get_memory_info, name)
            try:
                found[name]()
            except ValueError:  # the plain CPU allocator
                del found[name]
        return found


class Jax(XlaFramework):
    current_and_peak = ("bytes_in_use", "peak_bytes_in_use")

    def __init__(self) -> None:
        self._jax, self._bridge = sys.modules["jax"], sys.modules["jax._src.xla_bridge"]
        self._public = sys.modules["jax._src.profiler"]
        self.error = getattr(self._jax.errors, "JaxRuntimeError", None) or self._bridge.xla_client.XlaRuntimeError

    def is_initialised(self) -> bool:
        return bool(self._bridge._backends)

    def initialisers(self) -> list[tuple[Any, str]]:
        return [(self._bridge, "backends")]

    def profiler(self) -> Any:
        return getattr(self._public, "_profiler", None) or self._public.xla_client.profiler

    def start_profiler(self, new_session: Any) -> Callable[[], bytes]:
        state = self._public._profile_state
        if any(getattr(state, name, None) is not None for name in ("session", "profile_session")):  # new and old
            raise RuntimeError("Another profiler is running.")
        self._bridge.backends()  # A device's tracer comes with its backend.
        options = self.profiler().ProfileOptions()
        options.host_tracer_level, options.python_tracer_level = HOST_LEVEL, 0
        return partial(new_session(options).stop)

    def gauges(self) -> dict[str, Gauge]:
        """This can run inside JAX's first, cached look-up of its backend, which must not be entered again."""
        devices = self._bridge._get_backend_uncached().local_devices()
        return {f"{each.platform.upper()}:{each.id}": each.memory_stats for each in devices if each.memory_stats()}

    def profiles_allocations(self) -> bool:
        return bool(self.gauges())  # Its CPU backend has no allocator of its own.

    def is_failure(self, error: BaseException) -> bool:
        return super().is_failure(error) and any(word in str(error) for word in ("RESOURCE_EXHAUSTED", "Out of memory"))


XLA_FRAMEWORKS: dict[str, type[XlaFramework]] = {"tensorflow": TensorFlow, "jax": Jax}
