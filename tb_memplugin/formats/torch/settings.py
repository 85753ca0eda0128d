"""The allocator's settings, as a snapshot states them."""

import re
from typing import Any

from ...memory.runtime import Settings
from ...memory.sizes import LARGEST, MIB

_NON_SPLIT_ROUNDING = re.compile(r"max_non_split_rounding_mb\s*:\s*(\d{1,9})")  # It has no field of its own.
_MOST_DIVISIONS = 1 << 20


def read_settings(stated: dict[str, Any], segments: list[dict[str, Any]]) -> Settings:
    expandable = bool(stated.get("expandable_segments")) or any(s.get("is_expandable") for s in segments)
    split = int(stated.get("max_split_size", -1))
    rounding = _NON_SPLIT_ROUNDING.search(stated.get("PYTORCH_CUDA_ALLOC_CONF", ""))
    by_size = sorted((int(size), int(count)) for size, count in stated.get("roundup_power2_divisions", {}).items())
    divisions = tuple(count if 1 < count <= _MOST_DIVISIONS else 0 for _, count in by_size)
    return Settings(
        expandable_segments="on" if expandable else "off",
        max_split_size=split if 0 < split < LARGEST else None,
        max_non_split_rounding=int(rounding[1]) * MIB if rounding else None,
        rounding_divisions=divisions if any(divisions) else None,
    )
