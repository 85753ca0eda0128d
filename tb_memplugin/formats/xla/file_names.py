"""How XLA names the files of a dump, as in module_0046.jit_step.cpu_after_optimizations.txt."""

import re

_IN_A_DUMP = re.compile(r"(^|\.)module_\d{4,}\.|^jax_ir\d+_.*\.mlir$")
_OPTIMIZED = r".*after_optimizations(_after_buffer_assignment)?"
_MODULE_TEXT = re.compile(rf"{_OPTIMIZED}\.txt")
_ASSIGNMENT_TEXT = re.compile(rf"{_OPTIMIZED}-buffer-assignment\.txt")


def is_proto(name: str) -> bool:
    return name.endswith((".hlo.pb", ".hlo_proto.pb"))


def is_module_text(name: str) -> bool:
    return _MODULE_TEXT.fullmatch(name) is not None


def is_assignment_text(name: str) -> bool:
    return _ASSIGNMENT_TEXT.fullmatch(name) is not None


def is_of_no_use(name: str) -> bool:
    """A dump has hundreds of other files: earlier stages of each program, its machine code, and reports."""
    is_read = (is_proto(name) and "after_optimizations" in name) or is_module_text(name) or is_assignment_text(name)
    return _IN_A_DUMP.search(name) is not None and not is_read


def stem_of(path: str) -> str:
    """What the files of one program have in common."""
    return path.partition("after_optimizations")[0]
