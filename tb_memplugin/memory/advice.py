"""What to change, in each framework's own terms."""

from __future__ import annotations

from typing import Literal

from .incident import Incident

Remedy = Literal[
    "raise_limit", "tiny_limit", "free_device", "use_less", "split_tensor", "feed_in_batches", "stop_keeping",
    "one_region", "unpin", "less_padding", "pinned_memory", "host_memory", "full_report", "leave_room",
]  # fmt: skip

_TF_ASYNC = "`TF_GPU_ALLOCATOR=cuda_malloc_async`"
_JAX_ASYNC = "`XLA_PYTHON_CLIENT_ALLOCATOR=cuda_async`"
_EXPANDABLE = "Set `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True` before the process starts."
_LONG_LIVED_FIRST = (
    "Release the chunks that pin the holes before the large request, or create long-lived tensors before "
    "short-lived ones so that they sit together."
)
_FILL_FIRST = "Before any other tensor, create and drop `tf.constant(np.zeros(limit_in_bytes, np.uint8))`."
_MORE_PINNED = (
    "Or, if the machine has the RAM, raise `TF_GPU_HOST_MEM_LIMIT_IN_MB` (in JAX, `XLA_PJRT_GPU_HOST_MEMORY_LIMIT_GB`)."
)
_SMALLER_BATCH = "Use a smaller batch, with gradient accumulation to keep its effect."
_WHO_HOLDS = (
    "Look in `nvidia-smi`. If another process holds the device, stop it or choose a free GPU with "
    "`CUDA_VISIBLE_DEVICES`. If this one does,"
)
_DROP_REFERENCES = "Find what keeps these tensors (a list, a cache, a closure) and keep plain numbers instead"

# Per remedy, the text for each setting. "any" serves the settings that are not named.
_TEXTS: dict[Remedy, dict[str, str]] = {
    "raise_limit": {
        "cpu_bfc": "Or raise `TF_CPU_BFC_MEM_LIMIT_IN_MB`.",
        "pinned": _MORE_PINNED,
        "tensorflow": "If you set `memory_limit` or `per_process_gpu_memory_fraction`, raise it.",
        "jax": "If the device is larger than the limit, raise `XLA_CLIENT_MEM_FRACTION` "
        "(`XLA_PYTHON_CLIENT_MEM_FRACTION` in older releases; set only one) before importing jax.",
        "pytorch": "If you call `torch.cuda.set_per_process_memory_fraction`, raise it.",
    },
    "tiny_limit": {
        "tensorflow": "TensorFlow takes what is free when it starts. Look in `nvidia-smi` for the process that got "
        "there first, and stop it or give each process its own GPU with `CUDA_VISIBLE_DEVICES`. "
        "Also check any `memory_limit` that you set: it is in MiB.",
        "jax": "Check `XLA_CLIENT_MEM_FRACTION`, which is a cap. If TensorFlow is imported too, hide the GPU from "
        'it with `tf.config.set_visible_devices([], "GPU")`.',
        "pytorch": "Raise the value passed to `torch.cuda.set_per_process_memory_fraction`, and look in "
        "`nvidia-smi` for other processes on the device.",
    },
    "free_device": {
        "cpu_bfc": "Free RAM on the machine, or raise the process's cap (`ulimit -v`, or the container's limit).",
        "pinned": "Free RAM on the machine, or raise the cap on locked memory (`ulimit -l`).",
        "jax": "Look in `nvidia-smi` for what else holds the device, and stop it or cap it. If TensorFlow is "
        'imported too, hide the GPU from it with `tf.config.set_visible_devices([], "GPU")`.',
        "any": "Look in `nvidia-smi` for what else holds the device, and stop it or cap it. Give each rank its own "
        "GPU with `CUDA_VISIBLE_DEVICES`. The holder can also be a library in this process, such as NCCL.",
    },
    "leave_room": {
        "jax": f"{_WHO_HOLDS} lower `XLA_CLIENT_MEM_FRACTION`, so that the pool leaves more room.",
        "pytorch": f"{_WHO_HOLDS} use a smaller batch, or leave room with "
        "`torch.cuda.set_per_process_memory_fraction(0.95)`.",
    },
    "use_less": {
        "tensorflow": f"{_SMALLER_BATCH} Or recompute activations with `tf.recompute_grad`, or use mixed precision.",
        "jax": f"{_SMALLER_BATCH} Or recompute activations with `jax.checkpoint`, donate buffers with "
        "`donate_argnums`, or use bfloat16.",
        "pytorch": f"{_SMALLER_BATCH} Or recompute activations with `torch.utils.checkpoint`, or use "
        "`torch.autocast`. Run evaluation under `torch.no_grad()`.",
    },
    "split_tensor": {"any": "Compute it in slices, or shrink its largest dimension. Freeing other memory cannot help."},
    "feed_in_batches": {
        "tensorflow": "If it is a whole data set, keep it on the host and feed it in batches, from a generator or "
        "`tf.data`: the training batch size does not change it. Otherwise compute it in slices.",
        "any": "If it is a whole data set, keep it on the host and move one batch at a time: the training batch "
        "size does not change it. Otherwise compute it in slices.",
    },
    "stop_keeping": {
        "tensorflow": f"{_DROP_REFERENCES} (`float(x)`). Between models, call `keras.backend.clear_session()`.",
        "jax": f"{_DROP_REFERENCES} (`jax.device_get(x)`).",
        "pytorch": f"{_DROP_REFERENCES} (`x.item()`, or `x.detach().cpu()`).",
    },
    "one_region": {
        "cpu_bfc": f"Make the pool one region. {_FILL_FIRST}",
        "pinned": "Make the largest transfer first, so that the pool starts with a region that can hold it.",
        "tensorflow": "Turn memory growth off, so that the pool is one region: unset `TF_FORCE_GPU_ALLOW_GROWTH` "
        "and remove `set_memory_growth`.",
        "jax": "Preallocate, so that the pool is one region: unset `XLA_PYTHON_CLIENT_PREALLOCATE`.",
        "pytorch": _EXPANDABLE,
        "expandable": "Use fewer streams or private pools: each keeps free memory that the others cannot use.",
    },
    "unpin": {
        "tensorflow": f"{_LONG_LIVED_FIRST} Or try {_TF_ASYNC}.",
        "jax": f"{_LONG_LIVED_FIRST} Or try {_JAX_ASYNC}.",
        "pytorch": f"{_EXPANDABLE} Where that is not supported, try `max_split_size_mb:128`.",
        **dict.fromkeys(("cpu_bfc", "pinned", "expandable"), _LONG_LIVED_FIRST),
    },
    "less_padding": {
        "tensorflow": "Make the allocator split chunks more readily: set a small "
        "`GPUOptions.experimental.internal_fragmentation_fraction`, or turn memory growth off.",
        "jax": "Preallocate (unset `XLA_PYTHON_CLIENT_PREALLOCATE`): the ends of small regions become padding.",
        "pytorch": "Remove `max_split_size_mb` and `roundup_power2_divisions` from `PYTORCH_CUDA_ALLOC_CONF`.",
        **dict.fromkeys(
            ("cpu_bfc", "pinned"),
            f"Make the pool one region, since the ends of small regions become padding. {_FILL_FIRST}",
        ),
    },
    "pinned_memory": {
        "any": "Hold less on the host at once: smaller prefetch and shuffle buffers, and no whole data set in one "
        f"tensor. {_MORE_PINNED}"
    },
    "host_memory": {
        "any": "If this was meant to run on a GPU, check that the framework sees one. GPU memory settings change "
        "nothing here."
    },
    "full_report": {
        "tensorflow": "Rerun with `TF_CPP_MIN_LOG_LEVEL=0` and keep all of standard error: `python train.py 2> "
        "logs/stderr.log`.",
        "jax": "Rerun with `TF_CPP_MIN_LOG_LEVEL=0` set before jax is imported, which otherwise hides the report, "
        "and keep all of standard error.",
        "pytorch": "Keep the whole error message. For owners too, call `torch.cuda.memory._record_memory_history()` "
        'at start-up and `torch.cuda.memory._dump_snapshot("logs/oom.pickle")` when it fails.',
        "host": "This allocator prints no report. Rerun with `TF_CPU_ALLOCATOR_USE_BFC=true`, "
        "`TF_ENABLE_ONEDNN_OPTS=0` and `TF_CPP_MIN_LOG_LEVEL=0`, and watch the process's RAM.",
    },
}


def advise(remedy: Remedy, incident: Incident) -> str:
    texts = _TEXTS[remedy]
    for setting in (incident.place, "expandable" if incident.expandable else None, incident.framework, "any"):
        if setting in texts:
            return texts[setting]
    # The BFC allocator prints alike in both, and the input does not say which one ran.
    return f"TensorFlow: {texts['tensorflow']} JAX: {texts['jax']}"
