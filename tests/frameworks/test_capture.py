import subprocess
import sys

import pytest
from support.bfc import bfc_environment

from tb_memplugin import Logdir

MIB = 1 << 20
BFC = bfc_environment(64)
KERAS = """
import keras, numpy as np, tb_memplugin
model = keras.Sequential([keras.layers.Dense(512, "relu"), keras.layers.Dense(1)])
model.compile("sgd", "mse")
def fit(rows, batch, **options):
    model.fit(np.ones((rows, 8), "f"), np.ones((rows, 1), "f"), batch, verbose=0, **options)
"""


def test_the_wrapper_turns_the_report_on_and_explains_it(executable, tmp_path):
    job = "import sys, tensorflow as tf; print('key=hunter2', file=sys.stderr); tf.fill([1 << 25], 1.0)"
    command = [executable, "run", "--logdir", tmp_path, "--", sys.executable, "-c", job]
    done = subprocess.run(
        command, env=BFC | {"TF_CPP_MIN_LOG_LEVEL": "3"}, capture_output=True, text=True, cwd=tmp_path
    )
    assert done.returncode == 1
    assert "One request of 128 MiB can never fit" in done.stderr
    answer = Logdir(tmp_path).explain()
    assert [(i.cause, i.op) for i in answer.incidents] == [("over_limit", "Fill")]
    assert [(s.origin, s.failed) for s in answer.snapshots] == [("dump", True)]
    assert not any(b"hunter2" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_record_alone_gives_a_failure_its_verdict_and_owners(python, tmp_path):
    code = """
import tensorflow as tf, tb_memplugin
with tb_memplugin.record("logs"):
    kept = [tf.random.uniform([1 << 21]) for _ in range(99)]
"""
    assert "ResourceExhaustedError" in python(code, env=BFC | {"RANK": "2"}).stderr
    logdir = Logdir(tmp_path)
    (incident,), (replay,) = logdir.explain().incidents, logdir.replay().replays
    assert (incident.cause, incident.request_bytes, incident.limit_bytes) in {
        (cause, 8 * MIB, 64 * MIB) for cause in ("exhaustion", "fragmentation")
    }
    assert incident.owners[0].name == "RandomUniform"
    assert (replay.run, replay.lower_bound) == ("logs/rank2", True)


def test_the_predicted_limit_is_where_real_tensorflow_begins_to_fit(python, tmp_path, command):
    job = """
import contextlib, sys, tensorflow as tf, tb_memplugin
with tb_memplugin.record("logs") if sys.argv[1:] else contextlib.nullcontext():
    kept = [tf.fill([mib << 18], 1.0)[: 1 << 17] + 1 for mib in (3, 9, 5, 21, 13, 40)]
"""

    def fits(limit, *record):
        return python(job, *record, env=bfc_environment(limit)).returncode == 0

    assert fits(1024, "record")
    (replay,) = Logdir(tmp_path).replay().replays
    limit = -(-replay.smallest_limit_bytes["growth"] // MIB)
    assert (replay.fidelity, replay.lower_bound, fits(limit), fits(limit - 1)) == (1, False, True, False)
    low, high = replay.fails_below_bytes["growth"], replay.safe_limit_bytes["growth"]
    assert 0.96 * limit * MIB < low <= limit * MIB <= high < 1.04 * limit * MIB
    for size, code in ((low - 1, 1), (high - 1, 3), (high, 0)):
        command("replay", tmp_path, "--limit", size, "--check", code=code)


def test_the_callback_logs_every_step_and_records_the_chosen_ones(python, tmp_path):
    done = python(
        KERAS + 'fit(320, 32, epochs=2, callbacks=[tb_memplugin.MemoryCallback("logs", [3, 4, 15])])', env=BFC
    )
    assert done.returncode == 0, done.stderr
    logdir = Logdir(tmp_path / "logs")
    current, peak = (logdir.line(".", f"memory_usage/CPU:0/{name}") for name in ("current", "peak"))
    assert current.step == peak.step == list(range(20))
    assert all(0 < now <= most for now, most in zip(current.value, peak.value, strict=True))
    assert not any(series.hidden for series in logdir.series().series)
    assert len(logdir.timeline().traces) == 2


def test_the_callback_keeps_its_profile_when_the_step_fails(python, tmp_path):
    done = python(KERAS + 'fit(40_000, 40_000, callbacks=[tb_memplugin.MemoryCallback("logs", [0])])', env=BFC)
    assert done.returncode == 1
    answer = Logdir(tmp_path).explain()
    assert answer.incidents[0].cause == "over_limit"
    assert answer.incidents[0].owners


def test_each_trial_of_a_batch_search_gets_its_profile_and_its_failure(python, tmp_path):
    code = """
import gc, weakref, tensorflow as tf
class Fails(keras.callbacks.Callback):
    def on_train_batch_begin(self, batch, logs): raise KeyError
same, new = (tb_memplugin.MemoryCallback(name, [0]) for name in ("logs/same", "logs/other"))
try:
    fit(32, 32, callbacks=[new, Fails()])
except KeyError:
    pass
try:
    fit(40_000, 40_000, callbacks=[same])
except tf.errors.ResourceExhaustedError:
    with tf.profiler.experimental.Profile("theirs"): pass
fit(32, 32, callbacks=[same])
gone = weakref.ref(new)
del new
gc.collect()
print(gone())
"""
    done = python(KERAS + code, env=BFC)
    assert (done.stdout, "tb_memplugin:" in done.stderr) == ("None\n", False), done.stderr
    assert [len(list(tmp_path.glob(f"logs/{name}/**/*.xplane.pb"))) for name in ("same", "other")] == [2, 1]
    (incident,) = Logdir(tmp_path / "logs/same").explain().incidents
    assert (incident.cause, bool(incident.owners)) == ("over_limit", True)


def test_record_keeps_a_caught_failure_whatever_a_forked_child_does(python, tmp_path):
    code = """
import os, sys, tensorflow as tf
with tb_memplugin.record("logs"):
    if not os.fork():
        sys.exit()
    print(os.wait()[1])
    try:
        model(tf.ones((40_000, 8)))
    except tf.errors.ResourceExhaustedError:
        tf.function(lambda x: x @ x, jit_compile=True)(tf.ones((8, 8)))
"""
    assert python(KERAS + code, env=BFC).stdout == "0\n"
    (incident,) = Logdir(tmp_path).explain().incidents
    assert (incident.cause, incident.op, bool(incident.owners)) == ("over_limit", "MatMul", True)
    assert next(tmp_path.rglob("oom.log")).read_text().count("OOM when allocating") == 1


@pytest.mark.parametrize(
    ("name", "failure"), [("jax", "jax.numpy.ones(1 << 45).block_until_ready()"), ("torch", "torch.empty(1 << 45)")]
)
def test_record_keeps_a_failure_that_is_raised_again_as_another_error(python, tmp_path, name, failure):
    code = f"""
import {name}, tb_memplugin
with tb_memplugin.record("logs"):
    try:
        {failure}
    except RuntimeError:
        raise ValueError("The trial failed.") from None
"""
    assert "The trial failed" in python(code).stderr
    assert [i.request_bytes for i in Logdir(tmp_path).explain().incidents] == [4 << 45]


def test_a_logdir_that_cannot_be_written_does_not_stop_training(python, tmp_path):
    (tmp_path / "logs").write_text("a file")
    done = python(KERAS + 'fit(64, 32, callbacks=[tb_memplugin.MemoryCallback("logs", [1])]); print("done")', env=BFC)
    assert (done.returncode, done.stdout) == (0, "done\n")
    assert "could not be written" in done.stderr


def test_neither_does_a_profiler_that_is_already_running(python):
    code = """
import tensorflow as tf, tb_memplugin
with tf.profiler.experimental.Profile("theirs"), tb_memplugin.record("logs"):
    print("done")
"""
    done = python(code, env=BFC)
    assert (done.returncode, done.stdout, "Nothing is recorded" in done.stderr) == (0, "done\n", True)


def test_jax_on_a_cpu_is_recorded_and_its_failure_is_read(python, tmp_path):
    code = """
import jax, tb_memplugin
with tb_memplugin.record("logs"):
    jax.numpy.ones(8).sum().block_until_ready()
    jax.numpy.ones(1 << 45).block_until_ready()
"""
    assert "RESOURCE_EXHAUSTED" in python(code).stderr
    answer = Logdir(tmp_path).explain()
    assert [(i.framework, i.cause, i.request_bytes) for i in answer.incidents] == [("jax", "unknown", 4 << 45)]
    assert (answer.problems, Logdir(tmp_path).timeline().programs[0].output_bytes) == ([], 4 << 45)
