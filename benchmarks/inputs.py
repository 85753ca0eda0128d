"""The benchmarks' logdirs. Each is made once and kept in .benchmark-inputs/."""

import os
import pickle
import random
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path

from support import torch
from support.events import record, write_events
from support.pools import EPOCH, MIB, dump_name, dump_of, random_pool, report_of
from support.tensorboard import ROOT

ONE_THREAD = {"TF_NUM_INTEROP_THREADS": "1", "TF_NUM_INTRAOP_THREADS": "1"}


def kept(make: Callable[[Path, int], None]) -> Callable[[int], Path]:
    @wraps(make)
    def get(size: int) -> Path:
        folder = ROOT / ".benchmark-inputs" / f"{make.__name__}-{size}"
        if not folder.exists():
            shutil.rmtree(unfinished := folder.with_suffix(".part"), ignore_errors=True)
            unfinished.mkdir(parents=True)
            make(unfinished, size)
            unfinished.rename(folder)
        return folder

    return get


def pool_of(limit_mib: int) -> dict[str, str]:
    """The environment in which TensorFlow's CPU allocator is a BFC pool, as a GPU's is."""
    settings = {"TF_CPU_ALLOCATOR_USE_BFC": "true", "TF_ENABLE_ONEDNN_OPTS": "0"}
    return os.environ | settings | {"TF_CPU_BFC_MEM_LIMIT_IN_MB": str(limit_mib)}


def _failure(folder: Path, chunks: int, seed: int) -> None:
    pool = random_pool(chunks, seed)
    folder.mkdir(exist_ok=True)
    (folder / "stderr.log").write_text(report_of(pool, 8 * MIB, sum(chunk.size for chunk in pool)))
    for before in (10, 9.999, 0.0002, 0):
        (folder / dump_name(EPOCH - before)).write_bytes(dump_of(pool))


@kept
def chunks(folder: Path, count: int) -> None:
    (folder / dump_name()).write_bytes(dump_of(random_pool(count)))


@kept
def failure(folder: Path, count: int) -> None:
    _failure(folder, count, 0)


@kept
def ranks(folder: Path, count: int) -> None:
    for rank in range(count):
        _failure(folder / f"rank{rank}", 500, rank)


@kept
def storm(folder: Path, count: int) -> None:
    _failure(folder, 1000, 0)
    for path in folder.glob("dump*"):
        path.unlink()
    for number in range(count):
        (folder / dump_name(EPOCH - 10 * number / count)).write_bytes(dump_of(random_pool(1000, number)))


@kept
def headers(folder: Path, count: int) -> None:
    """Reports at a log level that leaves only their first line, each with a dump of its own."""
    with (folder / "stderr.log").open("w") as log:
        for number in range(count):
            pool, time = random_pool(20, number), EPOCH + 20 * number
            log.write(report_of(pool, 8 * MIB, 8 * MIB, time).partition("\n")[0] + "\n")
            (folder / dump_name(time)).write_bytes(dump_of(pool))


def _steps(count: int) -> str:
    rng = random.Random(0)
    return "".join(
        f"2027-01-01 10:00:00 INFO train.py:88] step {n} loss {rng.random():.5f} lr 3e-4\n" for n in range(count)
    )


@kept
def caught_errors(folder: Path, megabytes: int) -> None:
    """A job that skips a batch every 100 lines. The figures vary, so each is a failure of its own."""
    rng, steps = random.Random(0), _steps(99)
    error = (
        "2027-01-01 10:00:00 WARNING train.py:93] CUDA out of memory. Tried to allocate {:.2f} MiB. GPU 0 has a total "
        "capacity of 79.15 GiB of which {:.2f} MiB is free. Of the allocated memory {:.2f} GiB is allocated by "
        "PyTorch, "
        "and 100.00 MiB is reserved by PyTorch but unallocated.\n"
    )
    with (folder / "train.log").open("w") as file:
        while file.tell() < megabytes * 10**6:
            file.write(steps + error.format(rng.uniform(700, 999), rng.uniform(1, 500), rng.uniform(77.5, 78.4)))


@kept
def long_log(folder: Path, megabytes: int) -> None:
    block, pool = _steps(20_000)[: 10**6 - 1] + "\n", random_pool(2000)
    with (folder / "train.log").open("w") as file:
        file.writelines([block] * megabytes)
        file.write(report_of(pool, 8 * MIB, sum(chunk.size for chunk in pool)))


@kept
def events(folder: Path, count: int) -> None:
    """Four runs of 20 scalars. Two are written as tensors, as TensorFlow 2 does."""
    rng, metadata = random.Random(0), {"plugin_data": {"plugin_name": "scalars"}}

    def one(run: int, n: int) -> bytes:
        tensor = {"tensor": {"dtype": 1, "tensor_content": rng.randbytes(3) + b"?"}, "metadata": metadata}
        return record(n // 20, f"train/metric_{n % 20}", **(tensor if run % 2 else {"simple_value": rng.random()}))

    for run in range(4):
        write_events(folder / f"run{run}", (one(run, n) for n in range(count // 4)))


@kept
def mixed_events(folder: Path, count: int) -> None:
    """Three runs of 200 series with long names. One in ten is a histogram."""
    histogram = {"bucket_limit": list(range(30)), "bucket": [1] * 30}

    def one(n: int) -> bytes:
        value = {"simple_value": n} if n % 10 else {"histo": histogram}
        return record(n // 200, f"model/encoder/layer_{n % 200 // 10}/statistic_{n % 10}", **value)

    for run in range(3):
        write_events(folder / f"run{run}", map(one, range(count // 3)))


@kept
def large_events(folder: Path, megabytes: int) -> None:
    """One file: per megabyte an image of 0.8 MB and 4,000 scalars."""
    image = {"encoded_image_string": b"\x89PNG" + random.Random(0).randbytes(800_000)}
    scalars = b"".join(record(n // 20, f"train/metric_{n % 20}", simple_value=n) for n in range(4000))
    write_events(folder, (record(step, "samples", image=image) + scalars for step in range(megabytes)))


@kept
def series(folder: Path, count: int) -> None:
    for run in range(10):
        tags = [f"layer_{n // 10}/metric_{n % 10}" for n in range(count // 10)]
        write_events(folder / f"run{run}", (record(step, tag, simple_value=1) for step in range(5) for tag in tags))


@kept
def cluttered(folder: Path, count: int) -> None:
    _failure(folder, 500, 0)
    names = ("ckpt-{}.data-00000-of-00001", "train-{:05}-of-99999", "{}.jpg", "{}.json", "shard_{}.pkl")
    for number in range(count):
        (place := folder / f"data/{number // 1000}").mkdir(parents=True, exist_ok=True)
        (place / names[number % len(names)].format(number)).write_text("{}")


@kept
def profile(folder: Path, steps: int) -> None:
    _record(folder, "tiny", 32, steps)


@kept
def profile_at_half_the_batch(folder: Path, steps: int) -> None:
    _record(folder, "tiny", 16, steps)


@kept
def deep_profile(folder: Path, steps: int) -> None:
    _record(folder, "deep", 32, steps)


@kept
def recurrent_profile(folder: Path, steps: int) -> None:
    _record(folder, "short sequences", 32, steps)


@kept
def hosts(folder: Path, count: int) -> None:
    for host in range(count):
        shutil.copytree(deep_profile(100 + host), folder / f"host{host}")


def _record(folder: Path, job: str, batch: int, steps: int) -> None:
    """Real TensorFlow output. `run --record` would keep only the first steps and the last."""
    script = f"""
import tb_memplugin, benchmarks.jobs
with tb_memplugin.record({str(folder)!r}, "tensorflow"):
    benchmarks.jobs.train({job!r}, "tf.function", {batch}, {steps})
"""
    subprocess.run([sys.executable, "-c", script], env=pool_of(1024) | ONE_THREAD, check=True, capture_output=True)


_UNROLLED = """
import pathlib, sys, jax, jax.numpy as jnp
folder, layers = pathlib.Path(sys.argv[1]), int(sys.argv[2])
def loss(params, x):
    for number, p in enumerate(params):
        with jax.named_scope(f"block{number}"):
            h = jax.nn.standardize(x)
            x = x + jax.nn.softmax(h @ p["query"] @ h.T) @ h @ p["value"]
            x = x + jax.nn.gelu(jax.nn.standardize(x) @ p["up"]) @ p["down"]
    return x.sum()
def step(params, x):
    return jax.tree.map(lambda p, g: p - g / 100, params, jax.grad(loss)(params, x))
params, x = [dict.fromkeys(("query", "value", "up", "down"), jnp.ones((32, 32)))] * layers, jnp.ones((256, 32))
compiled = jax.jit(step).lower(params, x).compile()
(folder / "instructions").write_text(f"{compiled.as_text().count(' = '):,}")
with jax.profiler.trace(folder):
    jax.block_until_ready(compiled(params, x))
"""


@kept
def program(folder: Path, layers: int) -> None:
    """A real JAX profile of one step of an unrolled transformer."""
    subprocess.run([sys.executable, "-c", _UNROLLED, folder, str(layers)], check=True, capture_output=True)


@kept
def torch_snapshot(folder: Path, count: int) -> None:
    (folder / "snapshot.pickle").write_bytes(pickle.dumps(torch.training(count)))


@kept
def demo(folder: Path, copies: int) -> None:
    for copy in range(copies):
        shutil.copytree(ROOT / "demo/logs", folder / f"copy{copy}")
