"""The jobs that wrote the folders beside it: tb-memplugin run [--record] --logdir NAME -- python jobs.py NAME"""

import os
import subprocess
import sys

GIB = 1 << 30


def _mlp(width=4096, layers=6):
    from torch import nn

    return nn.Sequential(*(part for _ in range(layers) for part in (nn.Linear(width, width, device="cuda"), nn.GELU())))


def _train(model, batch, steps=3, width=4096, keep=None):
    import torch

    optimizer = torch.optim.Adam(model.parameters())
    for _ in range(steps):
        optimizer.zero_grad()
        output = model(torch.randn(batch, width, device="cuda"))
        output.square().mean().backward()
        optimizer.step()
        if keep is not None:
            keep.append(output)


def _cap(gib):
    import torch

    torch.cuda.set_per_process_memory_fraction(gib * GIB / torch.cuda.mem_get_info()[1])


def torch_activations():
    _train(_mlp(), 800_000)


def torch_optimizer():
    _train(_mlp(32768, 8), 8, width=32768)


def torch_leak():
    _cap(3)
    _train(_mlp(1024, 2), 16384, steps=100, width=1024, keep=[])


def torch_fragmented():
    import torch

    _cap(2)
    kept = []
    for _ in range(7):
        scratch = torch.empty(256 << 20, dtype=torch.uint8, device="cuda")
        del scratch
        kept.append(torch.empty(30 << 20, dtype=torch.uint8, device="cuda"))
        kept.append(torch.empty(220 << 20, dtype=torch.uint8, device="cuda"))
    del kept[1::2]
    torch.empty(512 << 20, dtype=torch.uint8, device="cuda")


def torch_huge():
    import torch

    points = torch.randn(200_000, 16, device="cuda")
    points @ points.T


def torch_neighbour():
    import torch

    held = torch.empty(torch.cuda.mem_get_info()[0] - 2 * GIB, dtype=torch.uint8, device="cuda")
    sys.exit(subprocess.call([sys.executable, __file__, "torch_small"]) or held is None)


def torch_small():
    _train(_mlp(), 8192)


def torch_capped():
    _cap(2)
    _train(_mlp(), 16384)


def torch_cublas():
    import torch

    x, held = torch.ones(64, 64, device="cuda"), []
    while (free := torch.cuda.mem_get_info()[0]) > 12 << 20:
        held.append(torch.empty(max(free // 2, 2 << 20) if free > 64 << 20 else 1 << 20, dtype=torch.uint8, device="cuda"))
    x @ x


def torch_streams():
    import torch

    model, side = _mlp(512, 2), torch.cuda.Stream()
    for step in range(4):
        with torch.cuda.stream(side):
            x = torch.randn(2048 * (step + 1), 512, device="cuda")
        torch.cuda.current_stream().wait_stream(side)
        x.record_stream(torch.cuda.current_stream())
        model(x).sum().backward()
    graph = torch.cuda.CUDAGraph()
    with torch.no_grad(), torch.cuda.graph(graph):
        model(x)
    graph.replay()
    _train(model, 4096, width=512)


def torch_compiled():
    import torch

    _cap(2)
    _train(torch.compile(_mlp()), 16384)


def torch_profiled():
    import torch

    handler = torch.profiler.tensorboard_trace_handler(sys.argv[2], use_gzip=True)
    with torch.profiler.profile(profile_memory=True, record_shapes=True, on_trace_ready=handler):
        _train(_mlp(1024, 2), 4096, width=1024)


def torch_block():
    import tb_memplugin

    with tb_memplugin.record(sys.argv[2], framework="torch"):
        torch_capped()


def _jax_train(batch, steps=3, keep=None):
    import jax
    import jax.numpy as jnp

    def loss(weights, x):
        for weight in weights:
            x = jnp.tanh(x @ weight)
        return x.var()

    @jax.jit
    def train_step(weights, x):
        return jax.tree.map(lambda weight, slope: weight - slope / 100, weights, jax.grad(loss)(weights, x))

    weights = [jnp.ones((1024, 1024)) for _ in range(12)]
    for _ in range(steps):
        x = jnp.ones((batch, 1024))
        weights = jax.block_until_ready(train_step(weights, x))
        if keep is not None:
            keep.append(x)


def jax_step():
    _jax_train(2_500_000)


def jax_capped():
    os.environ["XLA_PYTHON_CLIENT_MEM_FRACTION"] = "0.03"
    _jax_train(100_000)


def jax_growing():
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    jax_capped()


def jax_leak():
    os.environ["XLA_PYTHON_CLIENT_MEM_FRACTION"] = "0.03"
    _jax_train(16384, steps=100, keep=[])


def jax_huge():
    import jax.numpy as jnp

    points = jnp.ones((200_000, 16))
    (points @ points.T).block_until_ready()


def jax_beside_torch():
    import jax.numpy as jnp

    jnp.ones(8).block_until_ready()
    _train(_mlp(), 250_000)


def jax_neighbour():
    import torch

    held = torch.empty(torch.cuda.mem_get_info()[0] - 3 * GIB, dtype=torch.uint8, device="cuda")
    sys.exit(subprocess.call([sys.executable, __file__, "jax_small"]) or held is None)


def jax_small():
    _jax_train(100_000)


if __name__ == "__main__":
    globals()[sys.argv[1]]()
