"""Advice for JAX."""

from ...runtime import Runtime
from .general import (
    DROP_REFERENCES,
    LIMIT,
    LONG_LIVED_FIRST,
    SMALLER_BATCH,
    Texts,
    find_other_holder,
    lower_precision,
    or_other_allocator,
)

_HIDE_FROM_TENSORFLOW = (
    'If TensorFlow is imported too, hide the GPU from it with `tf.config.set_visible_devices([], "GPU")`.'
)
_FRACTION = "`XLA_CLIENT_MEM_FRACTION` (`XLA_PYTHON_CLIENT_MEM_FRACTION` in older releases; set only one)"


def advice(runtime: Runtime) -> Texts:
    precision = lower_precision(runtime, "use bfloat16")
    texts: Texts = {
        "use_less": f'{SMALLER_BATCH} `tb_memplugin.largest_batch(step, arguments, "{LIMIT}")` names the largest that '
        "fits, where `arguments(batch)` gives the shapes of the step's arguments. Or recompute activations with "
        "`jax.checkpoint`, above all on the body of a `scan`, and donate buffers with "
        f"`donate_argnums`.{precision}",
        "recompute": "Wrap each block in `jax.checkpoint`. In a `scan`, wrap its body.",
        "slice_attention": 'On a GPU, `jax.nn.dot_product_attention(..., implementation="cudnn")` never stores them. '
        "Otherwise run `jax.lax.map` over slices of the queries, with `jax.checkpoint` on its function.",
        "slice_loss": "Run the last layer and the loss in `jax.lax.map` over slices of the rows, with "
        "`jax.checkpoint` on its function.",
        "lighter_optimizer": "Use an optimizer with less state, such as `optax.adafactor` or plain SGD.",
        "stop_keeping": f"{DROP_REFERENCES} (`jax.device_get(x)`).",
    }
    return texts if runtime.vendor == "google" else texts | _for_the_pool(runtime)


def _for_the_pool(runtime: Runtime) -> Texts:
    holder = find_other_holder(runtime)
    other_allocator = or_other_allocator(runtime, "XLA_PYTHON_CLIENT_ALLOCATOR=cuda_async")
    texts: Texts = {
        "raise_limit": f"By default JAX takes 75% of the device. To give it more, raise {_FRACTION} before importing "
        "jax.",
        "tiny_limit": f"Check {_FRACTION}, which is a cap. {_HIDE_FROM_TENSORFLOW}",
        "free_device": f"{holder} {_HIDE_FROM_TENSORFLOW}",
        "leave_room": f"{holder} If this process fills it, lower {_FRACTION}, so that the pool leaves more room.",
        **dict.fromkeys(("unpin", "one_region", "less_padding"), LONG_LIVED_FIRST + other_allocator),
        "full_report": "Rerun with `TF_CPP_MIN_LOG_LEVEL=0` set before jax is imported, which otherwise hides the "
        "report, and keep all of standard error.",
    }
    if runtime.settings.growth is not False:
        texts["one_region"] = "Preallocate, so that the pool is one region: unset `XLA_PYTHON_CLIENT_PREALLOCATE`."
        texts["less_padding"] = f"The ends of small regions become padding. {texts['one_region']}"
    if runtime.allocator_kind in ("stream_ordered", "other"):
        texts["full_report"] = (
            "Only the default allocator prints a full report. For one, unset `XLA_PYTHON_CLIENT_ALLOCATOR`, and set "
            "`TF_CPP_MIN_LOG_LEVEL=0`."
        )
    return texts
