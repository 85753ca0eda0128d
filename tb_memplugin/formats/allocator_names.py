"""What the name of a TensorFlow or XLA allocator says about what ran. Only readers ask this."""

from functools import lru_cache

from ..memory.runtime import AllocatorKind, Runtime, Settings


@lru_cache(maxsize=1024)
def runtime_named(name: str | None, kind: AllocatorKind | None = None) -> Runtime:
    """`kind` is given where the format itself shows it: only the BFC allocator writes dumps, for instance."""
    if not name:
        return Runtime(allocator_kind=kind)
    name = name.lower()
    kind = kind or ("bfc" if "bfc" in name else "other")
    if "host" in name:  # such as gpu_host_bfc
        return Runtime(place="host", allocator_kind=kind, settings=Settings(pinned=True))
    if "cpu" in name:  # such as mklcpu, or bfc_cpu_allocator_for_gpu
        variable = "TF_MKL_ALLOC_MAX_BYTES" if "mkl" in name else "TF_CPU_BFC_MEM_LIMIT_IN_MB"
        return Runtime(place="host", allocator_kind=kind, settings=Settings(variable=variable))
    is_plugin = any(word in name for word in ("dml", "pluggable", "simple"))  # such as DirectML's or Apple's
    return Runtime(vendor="other" if is_plugin else None, place="device", allocator_kind=kind)
