"""Writes one of everything that the Summaries and Model pages show: python demo/tour.py FOLDER"""

# The demo's logs cite this file's lines. If they move, run make_logs.py.

import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

v1 = tf.compat.v1
RANDOM = np.random.default_rng(0)


def summaries(folder: Path) -> None:
    grid = np.linspace(-1, 1, 48)
    with tf.summary.create_file_writer(str(folder)).as_default():
        for step in [*range(400), *range(350, 600)]:  # It restarts from a checkpoint.
            spike = 2.5 if step == 217 else 0
            loss = 3 * np.exp(-step / 150) + RANDOM.normal(0.2, 0.03) + spike
            tf.summary.scalar("train/loss", loss, step, description="Cross-entropy of the batch.")
        for step in range(0, 600, 100):
            tf.summary.scalar("eval/accuracy", 1 - 0.8 * np.exp(-step / 150), step)
            tf.summary.histogram("weights/dense", RANDOM.normal(0, 0.1 + step / 1000, 2000), step)
            waves = [np.sin(np.add.outer(grid**2, grid**2) * (4 + step / 40) + shift) for shift in range(3)]
            tf.summary.image("samples/picture", np.stack(waves, -1)[None] / 2 + 0.5, step)
            tone = np.sin(np.arange(2000) * (0.3 + step / 2000), dtype=np.float32)
            tf.summary.audio("samples/tone", tone[None, :, None] / 4, 8000, step)
            tf.summary.text("samples/caption", f"Rings at step {step}.", step)
            tf.summary.write("eval/confusion", RANDOM.integers(0, 9, (4, 4)) + step // 10 * np.eye(4, dtype=int), step)


def saved_model(folder: Path) -> None:
    module = tf.Module()
    module.kernel = tf.Variable(tf.ones([64, 10]), name="kernel")
    table = tf.constant(RANDOM.normal(size=(256, 64)), tf.float32)

    def embed(ids: Any) -> Any:
        return tf.gather(tf.constant(table.numpy(), name="embedding_table"), ids)

    def scale(x: Any, factor: int) -> Any:
        return x * factor

    embed_traced, scale_traced = tf.function(embed), tf.function(scale)

    def classify(ids: Any) -> dict[str, Any]:
        logits = tf.reduce_mean(embed_traced(ids), axis=1) @ module.kernel
        # A Python argument makes a new trace for each of its values.
        return {"scores": tf.nn.softmax(tf.add_n([scale_traced(logits, factor) for factor in range(6)]))}

    def count(tokens: Any) -> dict[str, Any]:
        return {"lengths": tf.strings.length(tokens), "words": tf.strings.split(tokens)}

    def nonzero(x: Any) -> dict[str, Any]:
        return {"entries": tf.sparse.from_dense(x)}

    signatures = {
        "serving_default": tf.function(classify).get_concrete_function(tf.TensorSpec([None, 128], tf.int32, "ids")),
        "count": tf.function(count).get_concrete_function(tf.TensorSpec([None], tf.string, "tokens")),
        "nonzero": tf.function(nonzero).get_concrete_function(tf.TensorSpec(None, tf.float32, "x")),
    }
    tf.saved_model.save(module, str(folder), signatures)


def session(folder: Path) -> None:
    """What TensorFlow 1 wrote: type hints in the graph, a meta graph, and a debugged run."""
    with tf.Graph().as_default() as graph, v1.Session() as sess, tempfile.TemporaryDirectory() as scratch:
        x = v1.placeholder(tf.float32, [None, 4], "x")
        total = tf.reduce_sum(tf.math.log(x, "log"), name="total")
        hinted = [
            tf.raw_ops.TensorSummary(tensor=tensor, description=json.dumps({"typeHint": hint}), name=f"hinted/{name}")
            for name, tensor, hint in (("total", total, "scalar"), ("inputs", x, "histogram"), ("rows", x, "scalar"))
        ]
        sparse = v1.sparse_placeholder(tf.float32, [None, 1000], "clicks")
        signature = v1.saved_model.predict_signature_def({"x": x, "clicks": sparse}, {"total": total})
        writer = v1.summary.FileWriter(str(folder), graph)
        meta_graph = v1.train.export_meta_graph()
        meta_graph.signature_def["predict"].CopyFrom(signature)
        writer.add_meta_graph(meta_graph)
        for step in range(20):
            writer.add_summary(sess.run(v1.summary.merge(hinted), {x: RANDOM.uniform(1, 2 + step, (16, 4))}), step)

        options, metadata = v1.RunOptions(output_partition_graphs=True), v1.RunMetadata()
        options.debug_options.global_step = 19
        watches = options.debug_options.debug_tensor_watch_opts
        watches.add(node_name="log", debug_ops=["DebugIdentity", "DebugNanCount"], debug_urls=["file://./tfdbg"])
        os.chdir(scratch)
        sess.run(total, {x: np.ones((2, 4))}, options, metadata)
        writer.add_run_metadata(metadata, "debugged", 19)
        writer.close()
        watches.add(node_name="renamed_since", debug_ops=["DebugNumericSummary"], debug_urls=["file://./tfdbg"])
        (folder / "run_options.pbtxt").write_text(str(options))


if __name__ == "__main__":
    root = Path(sys.argv[1]).resolve()
    summaries(root / "summaries")
    saved_model(root / "saved_model")
    session(root / "session")
