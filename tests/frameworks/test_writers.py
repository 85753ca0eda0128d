import re
import subprocess
import sys
from pathlib import Path

import numpy as np

from tb_memplugin import Logdir

CLI_DTYPES = {"FLOAT": "float32", "INT32": "int32", "INT64": "int64", "STRING": "string", "INVALID": "invalid"}


def test_signatures_agree_with_saved_model_cli(demo, tmp_path):
    subprocess.run([sys.executable, demo.parent / "tour.py", tmp_path], check=True, capture_output=True)
    cli = [Path(sys.executable).with_name("saved_model_cli"), "show", "--all", "--dir", tmp_path / "saved_model"]
    shown = subprocess.run(cli, capture_output=True, text=True).stdout
    theirs = {
        (signature, side, name, CLI_DTYPES[dtype], shape)
        for signature, body in re.findall(r"signature_def\['(.+?)'\]:(.*?)Method name", shown, re.DOTALL)
        for side, name, dtype, shape in re.findall(
            r"(in|out)puts\['(.+)'\] tensor_info:\s+dtype: DT_(\w+)\s+shape: (.+)", body
        )
    }
    ours = {
        (s.name, side, t.name, t.dtype, "unknown_rank" if t.shape is None else f"({', '.join(map(str, t.shape))})")
        for s in Logdir(tmp_path / "saved_model").model().signatures
        for side, tensors in (("in", s.inputs), ("out", s.outputs))
        for t in tensors
    }
    # It shows a ragged tensor as an invalid one.
    assert {row for row in ours if row[2] != "words"} == {row for row in theirs if row[2] != "words"}
    assert len(theirs) == 8


def test_it_imports_beside_tensorflows_own_schema_and_tensorflow_reads_what_it_writes(python, demo):
    code = """
import glob, sys, tb_memplugin, tensorflow as tf
from tensorflow.core.protobuf import bfc_memory_map_pb2
data = open(sys.argv[1], "rb").read()
with tb_memplugin.DumpWriter(".") as writer:
    writer.add(bfc_memory_map_pb2.MemoryDump.FromString(data), step=5)
with tf.summary.create_file_writer("theirs").as_default():
    tf.summary.experimental.write_raw_pb(tb_memplugin.dump_summary(data).SerializeToString(), step=6)
*_, event = tf.compat.v1.train.summary_iterator(*glob.glob("events*"))
assert (event.step, event.summary.value[0].tensor.string_val) == (5, [data])
assert [s.step for s in tb_memplugin.Logdir(".").explain().snapshots] == [5, 6]
"""
    done = python(code, next(demo.glob("leak/dump*")))
    assert done.returncode == 0, done.stderr


def test_tensorboardx(tmp_path):
    from tensorboardX import SummaryWriter

    with SummaryWriter(str(tmp_path)) as writer:
        writer.add_scalar("loss", 0.5, 1)
        writer.add_histogram("weights", np.arange(100), 1)
        writer.add_image("image", np.zeros((3, 4, 4)), 1)
        writer.add_text("note", "hello", 1)
        writer.add_pr_curve("curve", np.array([0, 1]), np.array([0.2, 0.9]), 1)
    logdir = Logdir(tmp_path)
    kinds = {s.type_hint: logdir.preview(".", s.tag).preview.kind for s in logdir.series().series}
    assert kinds == {
        "scalar": "scalar",
        "histogram": "histogram",
        "image": "image",
        "text": "text",
        "pr_curves": "tensor",
    }
