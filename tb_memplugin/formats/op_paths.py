"""What the name of an op says in TensorFlow and JAX: its layer, and its pass."""

import re
from functools import lru_cache
from itertools import groupby

# JAX wraps scopes in its transformations, as in "transpose(jvp(block3))/tanh". Older releases add "[parameters]".
_PROGRAM, _SUFFIX = re.compile(r"p?jit\([^)]*\)/(jit\(main\)/)?"), re.compile(r"\[\w+=|;")
_WRAPPING = re.compile(r"\w+\(|\)")
_PLUMBING = re.compile(
    r"|while|body|cond|closed_call|checkpoint|rematted_computation|gradient_tape|gradients(_\d+)?|branch_\d+_fun"
    r"|(Stateful)?PartitionedCall(_\d+)?"
)
_GRADIENTS = re.compile(r"/gradient(s|_tape)(_\d+)?/")
_OPTIMIZER = re.compile(
    r"(^|/)(\w*adam(_?w|ax)?|sgd|rm_?s_?prop|ada(grad|delta|factor)|ftrl"
    r"|lion|lamb|muon|(loss_scale_)?optimizer)(_\d+)?/",
    re.IGNORECASE,
)


@lru_cache(maxsize=1 << 14)
def scope_of(op: str) -> tuple[str, ...]:
    """The same for a layer's forward and backward ops."""
    path = _SUFFIX.split(op[program.end() :] if (program := _PROGRAM.match(op)) else op, maxsplit=1)[0]
    return tuple([name for (name, is_plumbing), _ in groupby(map(_unwrapped, path.split("/"))) if not is_plumbing])


@lru_cache(maxsize=1 << 14)
def _unwrapped(part: str) -> tuple[str, bool]:
    name = _WRAPPING.sub("", part)
    return name, _PLUMBING.fullmatch(name) is not None


def is_backward(op: str) -> bool:
    return "transpose(" in op or _GRADIENTS.search(f"/{op}") is not None


def is_optimizer_op(op: str) -> bool:
    """Keras names an optimizer's scope after it."""
    return _OPTIMIZER.search(op) is not None
