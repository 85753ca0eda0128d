"""Advice for RAM and shared memory. A framework's own settings are about its devices, so this overrides them."""

from ...runtime import Runtime, Supervisor
from .general import LONG_LIVED_FIRST, Texts

_FILL_FIRST = "Before any other tensor, create and drop `tf.constant(np.zeros(limit_in_bytes, np.uint8))`."
_MORE_RAM: dict[Supervisor | None, str] = {
    "slurm": "Ask Slurm for more with `--mem` or `--mem-per-cpu`. `sacct -j JOB -o ReqMem,MaxRSS` shows what it had.",
    "pbs": "Ask PBS for more with `-l mem=`, or `-l vmem=` if the message names that.",
    "lsf": 'Ask LSF for more with `-M` and `-R "rusage[mem=...]"`.',
    "kubernetes": "Raise the container's `resources.limits.memory`, and `resources.requests.memory` with it.",
    "docker": "Raise the container's `--memory`. Under Docker Desktop, raise the memory of its virtual machine too.",
    "cgroup": "Raise the memory limit of the job's container or cgroup: `--mem` in Slurm, `--memory` in Docker, or "
    "`resources.limits.memory` in Kubernetes.",
    "rlimit": "Or raise the limit: `ulimit -v` and `ulimit -d` show it, and a scheduler may set it from `vmem`.",
    "ray": "Run fewer tasks and actors on a node, by raising `num_cpus` for each, or use nodes with more RAM.",
    "windows": "Enlarge Windows' paging file, or close other programs.",
    None: "Or give the job more RAM: a larger machine, or a higher limit in its scheduler, container or `ulimit -v`.",
}
_HOLD_LESS = (
    "Hold less in RAM: use fewer data loader workers and smaller shuffle or prefetch buffers, and read the data set "
    "in pieces."
)
_MORE_SHARED = (
    "Enlarge /dev/shm, which has only 64 MiB in a default container: `--shm-size=8g` or `--ipc=host` in Docker, or an "
    "`emptyDir` with `medium: Memory` in Kubernetes. `df -h /dev/shm` shows its size."
)


def advice(runtime: Runtime) -> Texts:
    if runtime.place == "shared_memory":
        return _shared_memory(runtime)
    if runtime.place != "host":
        return {}
    texts: Texts = {
        "hold_less": _HOLD_LESS,
        "more_ram": _MORE_RAM[runtime.supervisor],
        "raise_limit": _MORE_RAM[runtime.supervisor],
        "free_device": "Free RAM on the machine, or raise the process's cap (`ulimit -v`, or the container's limit).",
        "unpin": LONG_LIVED_FIRST,
        "one_region": f"Make the pool one region. {_FILL_FIRST}",
        "less_padding": f"Make the pool one region, since the ends of small regions become padding. {_FILL_FIRST}",
    }
    if runtime.settings.pinned:
        return texts | _pinned(runtime)
    if runtime.allocator_kind == "bfc":
        texts["raise_limit"] = texts["more_ram"] = f"Or raise `{runtime.settings.variable}`."
    if runtime.framework or runtime.allocator_kind == "bfc":
        texts["use_device"] = (
            "If this was meant to run on a GPU, check that the framework sees one. GPU memory settings change "
            "nothing here."
        )
    return texts


def _pinned(runtime: Runtime) -> Texts:
    if runtime.framework == "pytorch":
        return {"hold_less": "Pin less at once, or pass `pin_memory=False`.", "more_ram": ""}
    more = (
        "Or, if the machine has the RAM, raise `TF_GPU_HOST_MEM_LIMIT_IN_MB` (in JAX, "
        "`XLA_PJRT_GPU_HOST_MEMORY_LIMIT_GB`)."
    )
    return {
        "hold_less": "Hold less on the host at once: smaller prefetch and shuffle buffers, and no whole data set in "
        "one tensor.",
        "more_ram": more if runtime.allocator_kind == "bfc" else "",
        "raise_limit": more,
        "free_device": "Free RAM on the machine, or raise the cap on locked memory (`ulimit -l`).",
        "one_region": "Make the largest transfer first, so that the pool starts with a region that can hold it.",
    }


def _shared_memory(runtime: Runtime) -> Texts:
    if runtime.supervisor == "ray":
        return {
            "more_ram": "Raise `object_store_memory`, and /dev/shm with it.",
            "hold_less": "Or drop the references that `ray memory` lists.",
        }
    fewer_batches = "Or keep fewer batches in it, with a lower `num_workers` or `prefetch_factor`."
    return {"more_ram": _MORE_SHARED, "hold_less": fewer_batches if runtime.framework == "pytorch" else ""}
