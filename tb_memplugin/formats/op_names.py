"""The owners that the BFC allocator names in its dumps and reports."""

from ..memory.pool.snapshot import UNNAMED, Owner

_PLACEHOLDERS = ("", "UNKNOWN", "UNUSED")


def owner_of_op(name: str) -> Owner:
    """Op names are borrowed pointers in the allocator, and some point at garbage."""
    readable = name.isprintable() and "\ufffd" not in name
    return Owner.of_op(name) if readable and name not in _PLACEHOLDERS else UNNAMED
