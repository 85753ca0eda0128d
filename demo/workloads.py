"""Small TensorFlow programs that really run out of memory on a CPU, each with the changes that cure it.

    python demo/workloads.py NAME FOLDER [FIX]

`runner.py` starts them with the BFC allocator switched on.
"""

# The demo's logs cite this file's lines. If they move, run make_logs.py.

import resource
import sys
import threading
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf
from live_dumps import take_dump

import tb_memplugin

MIB = 1 << 20


def block(mib: float) -> Any:
    return tf.fill([int(mib * MIB) // 4], 1.0)


def preallocate(mib: float) -> None:
    """The pool keeps a region once it has it, so a first tensor of the whole limit acts like preallocation."""
    tf.constant(np.zeros(int(mib * MIB), np.uint8))


def batch_too_large(folder: Path, fix: str) -> None:
    """A convolutional training step. It is profiled from the start, so that every chunk gets an op's name.

    A number for the fix is the batch of every step.
    """
    batches = [int(fix)] * 3 if fix.isdecimal() else [8, 8, 16, 16 if fix == "smaller_batch" else 48]
    with tb_memplugin.record(folder):
        kernels = [tf.Variable(tf.random.normal([3, 3, 16 if n else 3, 16], stddev=0.1)) for n in range(12)]

        def train_step(x: Any) -> None:
            with tf.GradientTape() as tape:
                for n, kernel in enumerate(kernels):
                    with tf.name_scope(f"encoder/stage{n // 3}/conv{n % 3}"):
                        x = tf.nn.relu(tf.nn.conv2d(x, kernel, 1, "SAME"))
                with tf.name_scope("loss"):
                    loss = tf.reduce_mean(tf.square(x))
            for kernel, gradient in zip(kernels, tape.gradient(loss, kernels), strict=True):
                kernel.assign_sub(0.01 * gradient)

        step = tf.function(train_step)
        with tf.summary.create_file_writer(str(folder)).as_default():
            tf.summary.graph(step.get_concrete_function(tf.TensorSpec([None, 64, 64, 3])).graph)
        for batch in batches:
            step(tf.random.normal([batch, 64, 64, 3]))


def deep_stack(folder: Path, fix: str) -> None:
    """Every layer's activations wait for the backward pass."""

    def stage(x: Any) -> Any:
        for _ in range(6):
            x = tf.tanh(x)
        return x

    preallocate(128)
    x = inputs = tf.ones([1 << 20])
    with tf.GradientTape() as tape:
        tape.watch(inputs)
        for _ in range(6):
            x = (tf.recompute_grad(stage) if fix == "recompute" else stage)(x)
    tape.gradient(x, inputs)


def one_giant_tensor(folder: Path, fix: str) -> None:
    """All pairwise similarities at once."""
    points = tf.random.normal([8192, 32])
    for rows in tf.split(points, 16 if fix == "slices" else 1):
        tf.reduce_max(tf.matmul(rows, points, transpose_b=True), axis=1)


def whole_data_set(folder: Path, fix: str) -> None:
    """The data set is made a tensor, and normalising it needs a second copy."""
    data = np.ones((20_000, 1024), np.float32)
    for rows in np.split(data, 20 if fix == "batches" else 1):
        tf.reduce_sum(tf.constant(rows) / 255)


def pinned_holes(folder: Path, fix: str) -> None:
    """Each round leaves a small result between large temporaries."""
    preallocate(128)
    results = [block(0.5) for _ in range(30)] if fix == "long_lived_first" else []
    temporaries = []
    for n in range(30):
        temporaries.append(block(3 + n % 3 / 2))
        if fix != "long_lived_first":
            results.append(block(0.5))
    temporaries.clear()
    if fix == "release":
        del results[-6:]
    block(24)


def split_regions(folder: Path, fix: str) -> None:
    """Growing tensors leave a pool of regions, each too small for the last one."""
    if fix == "one_region":
        preallocate(128)
    for mib in (1, 3, 6, 12, 24, 48, 80):
        block(mib)


def padding(folder: Path, fix: str) -> None:
    """Each tensor takes over half of a new region, so it is given all of it."""
    if fix == "one_region":
        preallocate(128)
    kept = [block(mib) for mib in (2.1, 4.1, 8.1, 16.1, 32.1)]
    kept.append(block(20))


def memory_taken(folder: Path, fix: str) -> None:
    """The limit is roomy, but the process may not have the memory."""
    kept = [block(100)]
    if fix != "free_memory":
        pages = int(Path("/proc/self/statm").read_text().split()[0])
        resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + 330 * MIB, resource.RLIM_INFINITY))
    kept += [block(100) for _ in range(8)]


def leak(folder: Path, fix: str) -> None:
    """Each step keeps its predictions, and every sixth writes a dump into the event file."""
    preallocate(64)
    weights = [tf.Variable(tf.random.normal([256, 256], stddev=0.05)) for _ in range(6)]
    history = []
    with tb_memplugin.DumpWriter(folder) as writer:
        for step in range(120):
            x = tf.random.normal([768, 256])
            activations = [x := tf.nn.relu(x @ weight) for weight in weights]
            pooled = [tf.reduce_mean(a[:: 1 + step % 5], axis=1) for a in activations]
            history.append(float(tf.reduce_mean(x)) if fix == "keep_numbers" else x[:, :200])
            if not fix and step % 6 == 0:
                writer.add(take_dump(), step=step)
            del activations, pooled


def busy_neighbour(folder: Path, fix: str) -> None:
    """Every free by another thread makes the failing request try again, and each try writes a dump."""

    def churn() -> None:
        for n in range(400):
            kept.append(block((1 + n % 7) / 256))
            block(1)

    kept: list[Any] = [block(1)]
    threading.Timer(1, churn).start()
    block(512)


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]), "".join(sys.argv[3:]))
