"""Advice for PyTorch."""

from ...runtime import Runtime
from .general import DROP_REFERENCES, LONG_LIVED_FIRST, Texts, find_other_holder, lower_precision, smaller_batch


def advice(runtime: Runtime) -> Texts:
    checkpoint = "torch_xla.utils.checkpoint" if runtime.vendor == "google" else "torch.utils.checkpoint"
    precision = lower_precision(runtime, "use `torch.autocast`")
    texts: Texts = {
        "use_less": f"{smaller_batch(runtime)} Or recompute activations with `{checkpoint}`."
        f"{precision} Run evaluation under `torch.no_grad()`.",
        "lighter_optimizer": "Use an optimizer with less state: `torch.optim.Adafactor`, an 8-bit Adam, or plain SGD.",
        "shard_model": "Shard the model over more devices with FSDP, keep it in a smaller type, or make it smaller.",
        "stop_keeping": f"{DROP_REFERENCES} (`x.item()`, or `x.detach().cpu()`).",
    }
    if runtime.vendor == "apple":
        return texts | _for_apple()
    return texts if runtime.vendor == "google" else texts | _for_the_device(runtime) | _for_the_pool(runtime)


def _for_apple() -> Texts:
    watermark = (
        "A higher `PYTORCH_MPS_HIGH_WATERMARK_RATIO`, up to 2.0, raises the limit. The default of 1.7 is already more "
        "than the RAM, so the machine will swap, and at 0.0 it can freeze."
    )
    return {"raise_limit": watermark, "tiny_limit": "Raise `PYTORCH_MPS_HIGH_WATERMARK_RATIO`, or unset it."}


def _for_the_device(runtime: Runtime) -> Texts:
    module = {"intel": "torch.xpu", "other": "torch.npu"}.get(runtime.vendor or "", "torch.cuda")
    set_fraction = f"{module}.set_per_process_memory_fraction"
    raise_cap = f"Raise the fraction that is passed to `{set_fraction}`, or remove the call."
    limit_texts = {True: raise_cap, False: "", None: f"If you call `{set_fraction}`, raise it."}
    texts: Texts = {
        "raise_limit": limit_texts[runtime.settings.capped],
        "tiny_limit": raise_cap if runtime.settings.capped else find_other_holder(runtime),
        "hidden_cap": f"Look for a call of `{set_fraction}`: not every input shows that cap. Without one, another "
        "process freed its memory a moment later or, on Windows, the RAM and paging file that back the device ran out.",
        "leave_room": f"{find_other_holder(runtime)} If this process fills it, use a smaller batch, or leave room "
        f"with `{set_fraction}(0.95)`.",
        "graph_pools": "Capture fewer graphs, or let them share one pool (`pool=`). With `torch.compile`, avoid `mode="
        '"reduce-overhead"` and `"max-autotune"`, which record a graph for each input shape.',
        "full_report": 'Keep the whole error message. PyTorch 2.3.0 itself cuts it after "GPU", so upgrade from that.',
    }
    if runtime.allocator_kind == "stream_ordered":
        texts["full_report"] = (
            f"The default allocator gives more figures. For those, remove `backend:cudaMallocAsync` from "
            f"`{_variable(runtime)}`."
        )
    return texts


def _for_the_pool(runtime: Runtime) -> Texts:
    no_splits = f"Set {_setting(runtime, 'max_split_size_mb:128')} before the process starts."
    remedies = {
        "on": "Use fewer streams or private pools: each keeps free memory that the others cannot use.",
        "unavailable": f"{no_splits} It needs PyTorch 1.10. From 2.1 on, on Linux, expandable segments do better.",
    }
    expandable = f"Set {_setting(runtime, 'expandable_segments:True')} before the process starts."
    remedy = remedies.get(runtime.settings.expandable_segments or "", expandable)
    return {
        "one_region": remedy,
        "unpin": LONG_LIVED_FIRST if runtime.settings.expandable_segments == "on" else remedy,
        "less_padding": f"Remove `max_split_size_mb` and `roundup_power2_divisions` from `{_variable(runtime)}`.",
    }


def _variable(runtime: Runtime) -> str:
    """The name that the error itself gave, or else the older one, which new releases still read."""
    older = {"amd": "PYTORCH_HIP_ALLOC_CONF", "intel": "PYTORCH_ALLOC_CONF", "other": "PYTORCH_NPU_ALLOC_CONF"}
    return runtime.settings.variable or older.get(runtime.vendor or "", "PYTORCH_CUDA_ALLOC_CONF")


def _setting(runtime: Runtime, option: str) -> str:
    is_certain = runtime.settings.variable or runtime.vendor in ("intel", "other")
    is_old = runtime.settings.expandable_segments == "unavailable"
    newer_name = "" if is_certain or is_old else " (the newest releases also call it `PYTORCH_ALLOC_CONF`)"
    return f"`{_variable(runtime)}={option}`{newer_name}"
