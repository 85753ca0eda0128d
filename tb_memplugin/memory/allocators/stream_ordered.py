"""cudaMallocAsync, which each framework can use in place of its own allocator. The driver keeps the pool, unseen."""

from .other import judge
from .rules import Rules

RULES = Rules(granule=256, judge=judge)
