"""Advice for TensorFlow and Keras."""

from ...runtime import Runtime
from .general import (
    DROP_REFERENCES,
    LONG_LIVED_FIRST,
    Texts,
    find_other_holder,
    lower_precision,
    or_other_allocator,
    smaller_batch,
)


def advice(runtime: Runtime) -> Texts:
    precision = lower_precision(runtime, "use mixed precision")
    texts: Texts = {
        "use_less": f"{smaller_batch(runtime)} Or recompute activations with `tf.recompute_grad`.{precision}",
        "recompute": "Wrap each block in `keras.remat` or `tf.recompute_grad`.",
        "lighter_optimizer": "Use an optimizer with less state, such as `keras.optimizers.Adafactor` or plain SGD.",
        "feed_in_batches": "If it is a whole data set, keep it on the host and feed it in batches, from a generator or "
        "`tf.data`: the training batch size does not change it. Otherwise compute it in slices.",
        "stop_keeping": f"{DROP_REFERENCES} (`float(x)`). Between models, call `keras.backend.clear_session()`.",
    }
    return texts if runtime.vendor == "google" else texts | _for_the_pool(runtime)


def _for_the_pool(runtime: Runtime) -> Texts:
    holder = find_other_holder(runtime)
    other_allocator = or_other_allocator(runtime, "TF_GPU_ALLOCATOR=cuda_malloc_async")
    texts: Texts = {
        "raise_limit": "If you set `memory_limit` or `per_process_gpu_memory_fraction`, raise it.",
        "tiny_limit": f"TensorFlow takes what is free when it starts, so another process got there first. {holder} "
        "Also check any `memory_limit` that you set: it is in MiB.",
        "leave_room": f"{holder} If this process fills it, set `TF_FORCE_GPU_ALLOW_GROWTH=true` or a `memory_limit`, "
        "so that the pool leaves room.",
        "unpin": LONG_LIVED_FIRST + other_allocator,
        "one_region": LONG_LIVED_FIRST + other_allocator,
        "less_padding": "Make the allocator split chunks more readily: set a small "
        "`GPUOptions.experimental.internal_fragmentation_fraction`.",
        "full_report": "Rerun with `TF_CPP_MIN_LOG_LEVEL=0` and keep all of standard error: `python train.py 2> "
        "logs/stderr.log`.",
    }
    if runtime.settings.growth is not False:
        texts["one_region"] = (
            "Turn memory growth off, so that the pool is one region: unset `TF_FORCE_GPU_ALLOW_GROWTH` and remove "
            "`set_memory_growth`."
        )
        texts["less_padding"] += " Or turn memory growth off."
    if runtime.allocator_kind == "stream_ordered":
        texts["full_report"] = "Only the default allocator prints a full report. For one, unset `TF_GPU_ALLOCATOR`."
    elif runtime.allocator_kind == "other":
        texts["full_report"] = "This allocator prints no report. If you know its limit, give it."
    return texts
