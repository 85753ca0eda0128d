"""The rules of each kind of allocator."""

from ..runtime import AllocatorKind, Runtime
from . import bfc, caching, compiler, driver, killer, mps, other, self_reported, stream_ordered, system, tpu
from .rules import Rules

_RULES: dict[AllocatorKind, Rules] = {
    "bfc": bfc.RULES,
    "caching": caching.RULES,
    "stream_ordered": stream_ordered.RULES,
    "mps": mps.RULES,
    "tpu": tpu.RULES,
    "driver": driver.RULES,
    "system": system.RULES,
    "killer": killer.RULES,
    "self_reported": self_reported.RULES,
    "compiler": compiler.RULES,
    "other": other.RULES,
}


def rules_of(runtime: Runtime) -> Rules:
    return _RULES[runtime.allocator_kind or "other"]
