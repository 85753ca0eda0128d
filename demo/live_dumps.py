"""A real dump of a healthy process, which TensorFlow offers no call for."""

import contextlib
import os
import tempfile
from pathlib import Path

import tensorflow as tf


def take_dump() -> bytes:
    """Asks for an impossible tensor, which costs 10 s of retries. Its report is kept out of the log."""
    with tempfile.TemporaryDirectory() as scratch, open(os.devnull, "w") as nowhere:
        prefix, stderr = os.environ["TF_BFC_MEMORY_DUMP"], os.dup(2)
        os.environ["TF_BFC_MEMORY_DUMP"] = f"{scratch}/dump"
        os.dup2(nowhere.fileno(), 2)
        with contextlib.suppress(tf.errors.ResourceExhaustedError):
            tf.raw_ops.Empty(shape=[1 << 19, 1 << 19], dtype=tf.float32)
        os.dup2(stderr, 2)
        os.close(stderr)
        os.environ["TF_BFC_MEMORY_DUMP"] = prefix
        return max(Path(scratch).iterdir()).read_bytes()
