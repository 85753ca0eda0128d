"""The remedies, and the advice for each that holds in any framework."""

from typing import Literal

from ...runtime import Runtime, Vendor

Remedy = Literal[
    "use_less", "split_tensor", "feed_in_batches", "stop_keeping", "shard", "fit_tiles", "smaller_blocks",  # the job
    "smaller_batch", "recompute", "slice_attention", "slice_loss", "lighter_optimizer", "shard_model",  # its model
    "raise_limit", "tiny_limit", "hidden_cap", "free_device", "other_library", "leave_room",  # its room
    "one_region", "unpin", "less_padding", "other_metal", "graph_pools", "kv_cache",  # the pool
    "hold_less", "more_ram", "use_device",  # the host
    "full_report",
]  # fmt: skip
Texts = dict[Remedy, str]

SMALLER_BATCH = "Use a smaller batch, with gradient accumulation to keep its effect."
LIMIT = "<limit>"  # stands for the figure in a text, until a failure supplies it
DROP_REFERENCES = "Find what keeps these tensors (a list, a cache, a closure) and keep plain numbers instead"
LONG_LIVED_FIRST = (
    "Release the chunks that pin the holes before the large request, or create long-lived tensors before "
    "short-lived ones so that they sit together."
)
# Per vendor: what lists a device's processes, and the variable that chooses a device
_TOOLS: dict[Vendor, tuple[str, str | None]] = {
    "nvidia": ("`nvidia-smi`", "`CUDA_VISIBLE_DEVICES`"),
    "amd": ("`rocm-smi --showpids`", "`HIP_VISIBLE_DEVICES`"),
    "intel": ("`xpu-smi ps`", "`ZE_AFFINITY_MASK`"),
    "apple": ("Activity Monitor", None),
    "google": ("`tpu-info`", None),
    "other": ("the device's monitor", None),
}


def find_other_holder(runtime: Runtime) -> str:
    monitor, chooser = _TOOLS[runtime.vendor or "nvidia"]
    own_device = f", or give each process its own device with {chooser}" if chooser else ""
    return f"Look in {monitor} for other processes on the device, and stop them{own_device}."


def smaller_batch(runtime: Runtime) -> str:
    """With `fit`, unless that cannot record or replay this allocator."""
    has_no_events = runtime.framework == "tensorflow" and runtime.place == "host" and runtime.allocator_kind != "bfc"
    if has_no_events or runtime.vendor not in ("nvidia", "amd", None) or runtime.allocator_kind == "stream_ordered":
        return SMALLER_BATCH
    return (
        f"{SMALLER_BATCH} `tb-memplugin fit --limit {LIMIT} -- python train.py --batch {{batch}}` names the largest "
        "that fits."
    )


def or_other_allocator(runtime: Runtime, setting: str) -> str:
    """cudaMallocAsync, which only NVIDIA's devices have."""
    may_be_nvidia = runtime.vendor in ("nvidia", None) and runtime.place != "host"
    return f" Or try `{setting}`." if may_be_nvidia else ""


def lower_precision(runtime: Runtime, how: str) -> str:
    """A CPU computes in float32 and keeps both copies, so there it makes the peak higher."""
    return "" if runtime.place == "host" else f" Or {how}."


def advice(runtime: Runtime) -> Texts:
    holder = find_other_holder(runtime)
    return {
        "use_less": f"{SMALLER_BATCH} Or recompute activations in place of keeping them.",
        "smaller_batch": "Or use a smaller batch, with gradient accumulation to keep its effect.",
        "recompute": "Recompute each block's activations in the backward pass, in place of keeping them.",
        "lighter_optimizer": "Use an optimizer with less state, such as Adafactor or plain SGD.",
        "shard_model": "Shard the model over more devices, keep it in a smaller type, or make it smaller.",
        "slice_attention": "Use a fused attention kernel, or take the queries in slices.",
        "slice_loss": "Compute the last layer and the loss together for a slice of the rows at a time.",
        "split_tensor": "Compute it in slices, or shrink its largest dimension.",
        "feed_in_batches": "If it is a whole data set, keep it on the host and move one batch at a time: the training "
        "batch size does not change it. Otherwise compute it in slices.",
        "stop_keeping": f"{DROP_REFERENCES}.",
        "shard": "Shard the weights and the optimizer's state over more devices, or keep them in a smaller type. "
        "A smaller batch does not shrink them.",
        "fit_tiles": "A TPU pads the last dimension to a multiple of 128, and the one before to a multiple of 8. "
        "Reshape or transpose so that a large dimension comes last, and make the batch a multiple of those.",
        "smaller_blocks": "In your own kernel, use smaller blocks or prefetch less. Otherwise give the op that the "
        "error names smaller inputs or, for vmem, raise `--xla_tpu_scoped_vmem_limit_kib` in `LIBTPU_INIT_ARGS`.",
        "raise_limit": "",
        "tiny_limit": holder,
        "hidden_cap": "Look for a cap on this process.",
        "free_device": f"{holder} The holder can also be a library in this process.",
        "other_library": "Find the library that takes it. TensorFlow and JAX each claim most of a device when they "
        "first use it, so hide it from the one that does not need it. NCCL and inference engines keep buffers too.",
        "leave_room": f"{holder} If this process fills it, use a smaller batch or cap the framework's pool.",
        "graph_pools": "Capture fewer or smaller graphs, and let them share one pool.",
        "kv_cache": "Allow a shorter context, or give the server more of the device.",
        "one_region": LONG_LIVED_FIRST,
        "unpin": LONG_LIVED_FIRST,
        "less_padding": LONG_LIVED_FIRST,
        "other_metal": "Pad inputs to a few fixed shapes, since the backend keeps a compiled graph for each.",
        "hold_less": "",
        "more_ram": "",
        "use_device": "",
        "full_report": "Keep the whole error message.",
    }
