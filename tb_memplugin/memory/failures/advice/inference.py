"""Advice for programs that only run a model. They have no gradients, and their own settings for memory."""

from ...runtime import Application, Runtime
from .general import Texts

_TEXTS: dict[Application, Texts] = {
    "vllm": {
        "use_less": "Lower `--gpu-memory-utilization`, so that the KV cache leaves room for the rest. Or lower "
        "`--max-num-seqs` or `--max-model-len`. If the weights alone are too large, raise `--tensor-parallel-size` or "
        "use a quantized model.",
        "leave_room": "Lower `--gpu-memory-utilization`, so that the KV cache leaves room for the rest. Or do without "
        "CUDA graphs, with `--enforce-eager`.",
        "graph_pools": "Capture fewer graphs with a lower `--max-num-seqs`, or none with `--enforce-eager`.",
        "kv_cache": "Lower `--max-model-len`, or raise `--gpu-memory-utilization`. If the weights leave no room, raise "
        "`--tensor-parallel-size` or use a quantized model.",
        "tiny_limit": "Raise `--gpu-memory-utilization`.",
    },
    "sglang": {
        "use_less": "Lower `--mem-fraction-static`, so that the KV cache leaves room for the rest. Or lower "
        "`--chunked-prefill-size` or `--max-running-requests`.",
        "leave_room": "Lower `--mem-fraction-static`, or capture fewer CUDA graphs with a lower `--cuda-graph-max-bs`.",
        "graph_pools": "Capture fewer graphs with a lower `--cuda-graph-max-bs`.",
        "kv_cache": "Raise `--mem-fraction-static`, or lower `--max-running-requests` or `--context-length`.",
    },
    "tgi": dict.fromkeys(("use_less", "kv_cache"), "Lower `--max-batch-prefill-tokens` or `--max-total-tokens`."),
    "comfyui": {
        "use_less": "Use a lower resolution or batch size, decode in tiles, or load a smaller or quantized model. Or "
        "start ComfyUI with `--lowvram`.",
        "full_report": "For the figures, start ComfyUI with `--disable-cuda-malloc`.",
    },
    "inference": {"use_less": "Run fewer or shorter inputs at once, or load the model quantized or in a smaller type."},
}


def advice(runtime: Runtime) -> Texts:
    return _TEXTS[runtime.application] if runtime.application else {}
