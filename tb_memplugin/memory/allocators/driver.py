"""The device's driver, asked directly: by CUDA itself or by a library such as cuBLAS, and not by a pool."""

from .rules import Rules
from .shortage import Shortage, Verdict


def judge(shortage: Shortage) -> Verdict:
    size = f"{shortage.request} that was" if shortage.request else "memory that was"
    return shortage.stated or Verdict(
        "unknown", f"The driver refused {size} asked for outside the pool. The error does not say who held the rest."
    )


RULES = Rules(granule=1, judge=judge)
