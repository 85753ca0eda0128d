"""The few public calls of TensorFlow and JAX that capturing needs."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from functools import partial
from types import ModuleType
from typing import Any

from ..errors import MempluginError

PROFILED = ("tensorflow", "jax")
Gauge = Callable[[], tuple[int, int]]  # bytes in use now, and at most so far


def framework_in_use(names: Iterable[object]) -> str:
    """Starting the wrong profiler would make that framework claim the GPU, so this never guesses.

    TensorFlow imports JAX when it is installed. What the caller's own module imported then decides.
    """
    found = {name for name in PROFILED if name in sys.modules}
    if len(found) > 1:
        imported = {value.__name__.partition(".")[0] for value in names if isinstance(value, ModuleType)}
        found &= {sys.modules["keras"].backend.backend()} if "keras" in imported else imported
    if len(found) != 1:
        raise MempluginError('Say what to record: record(logdir, framework="tensorflow") or framework="jax".')
    return found.pop()


def start_profiler(framework: str, folder: str) -> Callable[[], object]:
    """Returns what stops it. Memory events are host events, of level 2 in older releases. Other tracers stay off."""
    if framework == "jax":
        import jax

        options = jax.profiler.ProfileOptions()
        options.host_tracer_level, options.python_tracer_level = 2, 0
        jax.profiler.start_trace(folder, profiler_options=options)
        return partial(jax.profiler.stop_trace)
    import tensorflow as tf

    profiler = tf.profiler.experimental
    profiler.start(folder, profiler.ProfilerOptions(host_tracer_level=2, python_tracer_level=0, device_tracer_level=0))
    return partial(profiler.stop)


def gauges(framework: str) -> dict[str, Gauge]:
    """One per device whose allocator keeps count."""
    if framework == "jax":
        import jax

        return {
            f"{device.platform.upper()}:{device.id}": _gauge(device.memory_stats, "bytes_in_use", "peak_bytes_in_use")
            for device in jax.local_devices()
            if device.memory_stats()
        }
    if framework != "tensorflow":
        return {}
    import tensorflow as tf

    devices = tf.config.list_logical_devices("GPU") or tf.config.list_logical_devices("CPU")[:1]
    found = {}
    for name in (device.name.rpartition("device:")[2] for device in devices):
        found[name] = _gauge(partial(tf.config.experimental.get_memory_info, name), "current", "peak")
        try:
            found[name]()
        except ValueError:  # the plain CPU allocator
            del found[name]
    return found


def _gauge(read: Callable[[], Any], current: str, peak: str) -> Gauge:
    def gauge() -> tuple[int, int]:
        figures = read()
        return figures[current], figures[peak]

    return gauge
