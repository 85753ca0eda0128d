"""Which framework a job uses."""

import sys
from collections.abc import Iterable
from types import ModuleType

from ..errors import MempluginError
from .recording.imports import FRAMEWORKS


def framework_in_use(names: Iterable[object]) -> str:
    """Starting the wrong profiler would make that framework claim the GPU, so this never guesses.

    One framework can import another, as TensorFlow does JAX. What the caller's own module imported then decides.
    """
    found = {name for name in FRAMEWORKS if name in sys.modules}
    if len(found) > 1:
        imported = {value.__name__.partition(".")[0] for value in names if isinstance(value, ModuleType)}
        found = found & ({sys.modules["keras"].backend.backend()} if "keras" in imported else imported) or found
    if len(found) > 1:
        found.discard("torch")  # Beside one of the others, it usually only loads the data.
    if len(found) != 1:
        raise MempluginError('Say what to record: record(logdir, framework="tensorflow"), "jax" or "torch".')
    return found.pop()
