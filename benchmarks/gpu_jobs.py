"""Real PyTorch and JAX jobs on a GPU, in a pool of a given size: python gpu_jobs.py NAME BATCH LIMIT_MIB STEPS

They need torchvision, transformers, Flax and Optax. With a BATCH of 0, a JAX job prints what `largest_batch` names.
"""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable
from typing import Any

Loss = Callable[[int, int], Any]  # of a random batch of this size, at this step


def _vision(name: str, **options: Any) -> tuple[Any, Loss]:
    import torch
    import torchvision

    model = torchvision.models.get_model(name, **options).cuda()

    def loss(batch: int, _: int) -> Any:
        output = model(torch.randn(batch, 3, 224, 224).cuda())
        return (output["out"] if isinstance(output, dict) else output).logsumexp(1).mean()

    return model, loss


def _language(name: str, lengths: tuple[int, ...], checkpointed: bool = False) -> tuple[Any, Loss]:
    import torch
    import transformers

    config = transformers.AutoConfig.for_model(name, num_hidden_layers=6)
    kind = transformers.AutoModelForMaskedLM if name == "bert" else transformers.AutoModelForCausalLM
    model = kind.from_config(config).cuda().train()
    if checkpointed:
        model.gradient_checkpointing_enable()

    def loss(batch: int, step: int) -> Any:
        tokens = torch.randint(1000, (batch, lengths[step % len(lengths)])).cuda()
        with torch.autocast("cuda", torch.bfloat16):
            return model(tokens, labels=tokens).loss

    return model, loss


def _recurrent() -> tuple[Any, Loss]:
    import torch

    model = torch.nn.LSTM(256, 768, 3, batch_first=True).cuda()
    return model, lambda batch, _: model(torch.randn(batch, 200, 256).cuda())[0].square().mean()


TORCH_JOBS: dict[str, Callable[[], tuple[Any, Loss]]] = {
    "PyTorch ResNet-50": lambda: _vision("resnet50"),
    "PyTorch ViT-B/32": lambda: _vision("vit_b_32"),
    "PyTorch DeepLabV3": lambda: _vision("deeplabv3_mobilenet_v3_large", weights_backbone=None),
    "PyTorch GPT-2": lambda: _language("gpt2", (128,)),
    "PyTorch BERT, varying lengths": lambda: _language("bert", (96, 160, 128), checkpointed=True),
    "PyTorch LSTM": _recurrent,
}


def train_torch(name: str, batch: int, limit: int, steps: int) -> None:
    import torch

    torch.cuda.set_per_process_memory_fraction(limit / torch.cuda.mem_get_info()[1])
    model, loss = TORCH_JOBS[name]()
    optimizer = torch.optim.AdamW(model.parameters())
    for step in range(steps):
        optimizer.zero_grad()
        loss(batch, step).backward()
        optimizer.step()
    torch.cuda.synchronize()


def _flax_model(name: str) -> tuple[Any, tuple[int, ...]]:
    """With the shape of an example."""
    from flax import linen as nn

    def attention(_: Any, x: Any) -> Any:
        for _ in range(4):
            x = x + nn.MultiHeadDotProductAttention(8)(nn.LayerNorm()(x))
            x = x + nn.Dense(256)(nn.gelu(nn.Dense(1024)(x)))
        return x

    def convolutions(_: Any, x: Any) -> Any:
        for _ in range(6):
            x = nn.relu(nn.GroupNorm(8)(nn.Conv(64, (3, 3))(x)))
        return x

    call, example = (attention, (512, 256)) if "transformer" in name else (convolutions, (128, 128, 3))
    return type("Model", (nn.Module,), {"__call__": nn.compact(call)})(), example


def train_jax(name: str, batch: int, limit: int, steps: int) -> None:
    query = ["nvidia-smi", "--query-gpu=memory.total,memory.reserved", "--format=csv,noheader,nounits"]
    total, reserved = map(int, subprocess.check_output(query, text=True).splitlines()[0].split(","))
    os.environ["XLA_PYTHON_CLIENT_MEM_FRACTION"] = str(limit / ((total - reserved) << 20))
    import jax
    import optax

    (model, example), optimizer = _flax_model(name), optax.adam(1e-3)

    def start() -> Any:
        params = model.init(jax.random.key(0), jax.numpy.zeros((1, *example)))
        return params, optimizer.init(params)

    def update(params: Any, state: Any, x: Any) -> Any:
        updates, state = optimizer.update(jax.grad(lambda params: model.apply(params, x).var())(params), state)
        return optax.apply_updates(params, updates), state

    step = jax.jit(update)

    def shapes(batch: int) -> tuple[Any, ...]:
        return *jax.eval_shape(start), jax.ShapeDtypeStruct((batch, *example), "float32")

    if batch == 0:
        import tb_memplugin

        print(tb_memplugin.largest_batch(step, shapes, limit).largest_batch)
        return
    params, state = jax.jit(start)()
    for _ in range(steps):
        params, state = step(params, state, jax.numpy.ones((batch, *example)))
    jax.block_until_ready(params)


if __name__ == "__main__":
    train = train_torch if sys.argv[1] in TORCH_JOBS else train_jax
    train(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]) << 20, int(sys.argv[4]))
