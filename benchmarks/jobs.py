"""Real Keras jobs, with no word of tb_memplugin: python jobs.py NAME LOOP BATCH STEPS"""

import sys
from collections.abc import Callable
from typing import Any

import keras
import tensorflow as tf
from keras import layers

Job = tuple[list[Any], Callable[[int], tuple[int, ...]]]  # layers, and an example's shape at each step


def _attention() -> Any:
    x = inputs = keras.Input((None, 64))
    for _ in range(3):
        x = layers.LayerNormalization()(x + layers.MultiHeadAttention(4, 16)(x, x))
    return keras.Model(inputs, x)


JOBS: dict[str, Callable[[], Job]] = {
    "convolutional": lambda: ([layers.Conv2D(24, 3, activation="relu") for _ in range(6)], lambda _: (56, 56, 3)),
    "dense": lambda: ([layers.Dense(700, "tanh") for _ in range(5)], lambda _: (900,)),
    "attention": lambda: ([_attention()], lambda _: (256, 64)),
    "recurrent": lambda: ([layers.LSTM(192, return_sequences=True)], lambda _: (96, 64)),
    "varying lengths": lambda: (
        [layers.Conv1D(96, 5, activation="gelu") for _ in range(4)],
        lambda step: (300 + step * 370 % 900, 16),
    ),
    "pooling": lambda: (
        [part for n in (16, 32, 64) for part in (layers.Conv2D(n, 3), layers.BatchNormalization(), layers.MaxPool2D())],
        lambda _: (64, 64, 3),
    ),
    "tiny": lambda: ([layers.Dense(64, "relu") for _ in range(8)], lambda _: (64,)),
    "deep": lambda: ([layers.Dense(32, "tanh") for _ in range(16)], lambda _: (32,)),
    "short sequences": lambda: ([layers.GRU(16)], lambda _: (12, 8)),
}


def train(name: str, loop: str, batch: int, steps: int) -> None:
    stack, shape_at = JOBS[name]()
    model, optimizer = keras.Sequential(stack), keras.optimizers.Adam()
    inputs = (tf.random.normal((batch, *shape_at(number))) for number in range(steps))

    def step(x: Any) -> None:
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(tf.square(model(x)))
        optimizer.apply(tape.gradient(loss, model.trainable_variables), model.trainable_variables)

    if loop == "model.fit":
        model.compile(optimizer, lambda _, output: tf.reduce_mean(tf.square(output)))
        data = tf.data.Dataset.from_tensors((next(inputs), tf.zeros(batch))).repeat(steps)
        model.fit(data, verbose=0)
    else:
        run = tf.function(step) if loop == "tf.function" else step
        for x in inputs:
            run(x)


if __name__ == "__main__":
    train(sys.argv[1], sys.argv[2], *map(int, sys.argv[3:]))
