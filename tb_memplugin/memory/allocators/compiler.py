"""XLA's compiler, which places a program's tensors before it runs. It refuses nothing: that is left to an allocator."""

from .other import judge
from .rules import Rules

RULES = Rules(granule=1, judge=judge)
