"""Programs that only run a model: their frames in a traceback, and their own errors about the KV cache."""

from typing import Any

from ....memory.allocators.shortage import Verdict
from ....memory.failures.incident import Incident
from ....memory.runtime import Application, Runtime
from ..dialect import Dialect, Message
from ..printed import NUMBER, SIZE, amount
from ..statements import Detail

DIALECT = Dialect()
message = DIALECT.message

_TRACEBACK_LINES = 150
_PACKAGES: dict[str, Application] = {
    "vllm": "vllm",
    "sglang": "sglang",
    "text_generation_server": "tgi",
    "comfy": "comfyui",
    "ComfyUI": "comfyui",
    "tensorflow_serving": "inference",
    "tritonserver": "inference",
}


@message(
    scan_for=(*_PACKAGES, "generation"),
    pattern=rf"[/\\](?P<package>{'|'.join(_PACKAGES)})[/\\]"
    r"(?:(?P<unread>[^\s\"':]{0,200})\.(?:py\",|py:\d|cc:\d)|(?=\s*$))"
    r"|(?P<report>ComfyUI) Error Report|transformers[/\\]generation[/\\]utils\.py",
    stands_alone=False,
    comes_first=True,
)
def frame_of_an_application(found: Message) -> Detail:
    """Only the error that ends this traceback is its own: a training job can run a server beside it."""
    runtime = Runtime(application=_PACKAGES.get(found["package"] or found["report"], "inference"))
    return Detail(lambda incident: incident.with_runtime(runtime), about="next", within_lines=_TRACEBACK_LINES)


def _own_error(application: Application, verdict: Verdict, **figures: Any) -> Incident:
    runtime = Runtime(framework="pytorch", place="device", allocator_kind="self_reported", application=application)
    return Incident(runtime=runtime, stated=verdict, **figures)


@message(
    scan_for=("cache blocks", "KV cache is needed", "stored in KV cache"),
    pattern=rf"No available memory for the cache blocks|tokens that can be stored in KV cache"
    rf"|(?P<need>{SIZE}) KV cache is needed, which is larger than the available KV cache memory \((?P<room>{SIZE})",
)
def vllm_cache_too_small(found: Message) -> Incident:
    sentence = "After loading the weights, too little was left for the KV cache of one request."
    if found["need"]:
        sentence = (
            f"The longest request needs {amount(found['need'])} of KV cache, and {amount(found['room'])} was left."
        )
    return _own_error("vllm", Verdict("exhaustion", sentence), activity="kv_cache")


@message(
    scan_for=("less than desired",),
    pattern=rf"Free memory on device(?: \S{{1,12}})? \((?P<free>{NUMBER})/(?P<total>{NUMBER}) GiB\) on startup is "
    r"less than desired",
)
def vllm_device_taken(found: Message) -> Incident:
    free, total = amount(f"{found['free']} GiB"), amount(f"{found['total']} GiB")
    sentence = f"At its start, only {free} of the device's {total} was free, which is less than the server was to take."
    return _own_error("vllm", Verdict("could_not_grow", sentence), device_free=free, device_total=total)


@message(
    scan_for=("Prefill out of memory", "Decode out of memory", "Not enough memory"),
    pattern=r"(?:Prefill|Decode) out of memory\. Try|Not enough memory\. Please try to increase --mem-fraction"
    r"|Not enough memory to handle \d{1,12} (?P<tgi>prefill|total) tokens",
)
def cache_of_tokens_full(found: Message) -> Incident:
    verdict = Verdict("exhaustion", "The server says that it has no room for the tokens that it was asked to hold.")
    return _own_error("tgi" if found["tgi"] else "sglang", verdict, activity="kv_cache")
