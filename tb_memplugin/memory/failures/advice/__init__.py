"""What to change, in the job's own terms.

Each module gives texts for some remedies, and a more particular module overrides a more general one.
"""

from collections.abc import Callable
from functools import cache

from ...runtime import Framework, Runtime
from . import general, host, inference, jax, pytorch, tensorflow
from .general import Remedy, Texts

_FRAMEWORKS: dict[Framework, Callable[[Runtime], Texts]] = {
    "tensorflow": tensorflow.advice,
    "jax": jax.advice,
    "pytorch": pytorch.advice,
}


@cache
def advise(remedy: Remedy, runtime: Runtime) -> str:
    """Empty where there is nothing that this job could still do."""
    if runtime.framework or runtime.allocator_kind not in ("bfc", None):
        return _texts(runtime, runtime.framework)[remedy]
    # The BFC allocator prints alike in TensorFlow and JAX, and the input does not say which one ran.
    for_tensorflow, for_jax = _texts(runtime, "tensorflow")[remedy], _texts(runtime, "jax")[remedy]
    return for_jax if for_tensorflow == for_jax else f"TensorFlow: {for_tensorflow} JAX: {for_jax}"


def _texts(runtime: Runtime, framework: Framework | None) -> Texts:
    own = _FRAMEWORKS[framework](runtime) if framework else {}
    return general.advice(runtime) | own | host.advice(runtime) | inference.advice(runtime)
