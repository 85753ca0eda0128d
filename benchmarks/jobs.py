"""Real TensorFlow jobs, recorded from the start of their process: python jobs.py NAME STEPS [LOGDIR]"""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Callable
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from keras import layers

import tb_memplugin

Job = tuple[list[Any], Callable[[int], tuple[int, ...]]]  # layers, and the input's shape at each step


def _attention() -> Any:
    x = inputs = keras.Input((None, 64))
    for _ in range(3):
        x = layers.LayerNormalization()(x + layers.MultiHeadAttention(4, 16)(x, x))
    return keras.Model(inputs, x)


JOBS: dict[str, Callable[[], Job]] = {
    "convolutional": lambda: ([layers.Conv2D(24, 3, activation="relu") for _ in range(6)], lambda _: (24, 56, 56, 3)),
    "dense": lambda: ([layers.Dense(1400, "tanh") for _ in range(5)], lambda _: (700, 900)),
    "attention": lambda: ([_attention()], lambda _: (12, 256, 64)),
    "recurrent": lambda: ([layers.LSTM(192, return_sequences=True)], lambda _: (160, 96, 64)),
    "varying lengths": lambda: (
        [layers.Conv1D(96, 5, activation="gelu") for _ in range(4)],
        lambda step: (32, 300 + step * 370 % 900, 16),
    ),
    "tiny": lambda: ([layers.Dense(64, "relu") for _ in range(8)], lambda _: (32, 64)),
}


def train(name: str, steps: int) -> None:
    stack, shape_at = JOBS[name]()
    model, optimizer = keras.Sequential(stack), keras.optimizers.Adam()

    def step(x: Any) -> None:
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(tf.square(model(x)))
        optimizer.apply(tape.gradient(loss, model.trainable_variables), model.trainable_variables)

    run = step if "EAGER" in os.environ else tf.function(step)
    for number in range(steps):
        run(tf.random.normal(shape_at(number)))


if __name__ == "__main__":
    with tb_memplugin.record(sys.argv[3], "tensorflow") if sys.argv[3:] else contextlib.nullcontext():
        if "PREALLOCATE" in os.environ:  # The CPU pool always grows. One first tensor of the whole limit fills it.
            tf.constant(np.zeros(int(os.environ["TF_CPU_BFC_MEM_LIMIT_IN_MB"]) << 20, np.uint8))
        train(sys.argv[1], int(sys.argv[2]))
