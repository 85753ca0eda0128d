"""Why a training job ran out of memory: a TensorBoard plugin, a command, and the API under both."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .answers.logdir import Logdir
    from .capture.callback import MemoryCallback as MemoryCallback
    from .capture.programs import largest_batch, write_program
    from .capture.recorder import record
    from .capture.writer import DumpWriter, dump_summary
    from .errors import MempluginError

# MemoryCallback is left out, since importing it needs Keras.
__all__ = ["DumpWriter", "Logdir", "MempluginError", "dump_summary", "largest_batch", "record", "write_program"]

_MODULE_OF = {
    "DumpWriter": "capture.writer",
    "Logdir": "answers.logdir",
    "MemoryCallback": "capture.callback",
    "MempluginError": "errors",
    "dump_summary": "capture.writer",
    "largest_batch": "capture.programs",
    "record": "capture.recorder",
    "write_program": "capture.programs",
}


def __getattr__(name: str) -> Any:
    """Imports on first use, since TensorBoard imports this package at every start."""
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
