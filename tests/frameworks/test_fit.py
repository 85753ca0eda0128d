"""The batch that is named must really run, and not be far below one that really fails."""

import json
import subprocess
import sys

import pytest
from support.bfc import bfc_environment

from tb_memplugin import Logdir

MIB = 1 << 20
ATTENTION = """
import sys, tensorflow as tf
length, weights = int(sys.argv[1]), tf.Variable(tf.ones([64, 64]))
print("training")
for _ in range(2):
    with tf.GradientTape() as tape:
        x = tf.ones([8, length, 64]) @ weights
        loss = tf.reduce_sum(tf.nn.softmax(x @ tf.transpose(x, [0, 2, 1])) @ x)
    weights.assign_sub(tape.gradient(loss, weights) * 0)
"""
COMPILED = """
import sys, tensorflow as tf
weights = tf.Variable(tf.ones([64, 64]))
@tf.function(jit_compile=True)
def step(x):
    with tf.GradientTape() as tape:
        loss = tf.reduce_sum(tf.tanh(tf.tanh(x @ weights) @ weights) ** 2)
    return tape.gradient(loss, weights)
for _ in range(2):
    step(tf.ones([int(sys.argv[1]) * 4096, 64])).numpy()
print("finished", sys.argv[1])
"""
BESIDE_DATA = """
import sys, time, torch
data_set, model = b"x" * (200 << 20), torch.nn.Linear(256, 256)
for _ in range(2):
    model(torch.ones(int(sys.argv[1]), 512, 256)).square().sum().backward()
time.sleep(1)
"""
JAX = """
import json, os, jax, tb_memplugin
step = jax.jit(jax.grad(lambda w, x: jax.nn.softmax(x @ w @ x.mT).var()))
def shapes(batch):
    return jax.ShapeDtypeStruct((64, 64), "float32"), jax.ShapeDtypeStruct((batch, 512, 64), "float32")
def need(batch):  # on a CPU: the arena, and six of the largest tensor or a second arena
    sizes = step.lower(*shapes(batch)).compile().memory_analysis()
    more = max(6 * batch << 20, sizes.temp_size_in_bytes + (os.cpu_count() << 26))
    return sizes.argument_size_in_bytes + sizes.output_size_in_bytes + sizes.temp_size_in_bytes + more
found = tb_memplugin.largest_batch(step, shapes, "80GiB")
none = tb_memplugin.largest_batch(step, shapes, 999).largest_batch
print(json.dumps([need(found.largest_batch), need(found.largest_batch + 1), len(found.need_bytes), none]))
"""


def test_fit_records_a_command_and_names_a_sequence_length_that_runs(executable, tmp_path, python):
    job = [sys.executable, "-c", ATTENTION, "{batch}"]
    command = [executable, "fit", "--limit", "256MiB", "--batches", "32,64,128", "--json", "--", *job]
    done = subprocess.run(command, cwd=tmp_path, env=bfc_environment(), capture_output=True, text=True)
    assert done.stderr.count("training") >= 3, done.stderr
    (fit,) = json.loads(done.stdout)["batches"]
    assert fit["per_square_bytes"] > 0
    assert not list(tmp_path.iterdir())
    length, limited = fit["largest_batch"]["growth"], bfc_environment(256)
    assert python(ATTENTION, length, env=limited).returncode == 0
    assert "ran out of memory" in python(ATTENTION, int(1.1 * length), env=limited).stderr


def test_the_largest_batch_of_a_jax_function_is_exact_and_needs_no_memory(python):
    done = python(JAX)
    assert done.returncode == 0, done.stderr
    fitting, failing, compilations, none = json.loads(done.stdout)
    assert fitting <= 80 * 1024 * MIB < failing
    assert (compilations < 16, none) == (True, 0)


def fit_of(executable, code, *options, env=None):
    command = [executable, "fit", *options, "--json", "--", sys.executable, "-c", code, "{batch}"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["batches"][0], done.stderr


def test_a_compiled_step_gets_a_batch_that_has_run(executable):
    fit, output = fit_of(executable, COMPILED, "--limit", "128MiB", env=bfc_environment())
    assert fit["sentence"].endswith("the job has run with it.")
    assert f"finished {fit['largest_batch']['growth']}\n" in output
    assert fit["largest_batch"]["growth"] > 8


def test_on_a_cpu_the_limit_also_covers_what_the_process_holds(executable, tmp_path):
    fit, _ = fit_of(executable, BESIDE_DATA, "--limit", "4GiB", "--no-trials", "--logdir", str(tmp_path))
    assert fit["limit_bytes"] < (4096 - 100) * MIB
    found, runs = Logdir(tmp_path), {int(path.name[5]): path.name for path in tmp_path.iterdir()}
    (alone,) = found.fit(4096 * MIB, runs, tensors_only=True).batches
    assert alone.limit_bytes == 4096 * MIB
    assert alone.largest_batch["growth"] > fit["largest_batch"]["growth"] > 8

    for trace in list(tmp_path.rglob("*.pt.trace.json.gz")):
        trace.with_name(f"second_{trace.name}").write_bytes(trace.read_bytes())
    (shared,) = Logdir(tmp_path).fit(4096 * MIB, runs).batches
    assert "each of 2 processes" in shared.sentence
    assert shared.largest_batch["growth"] == pytest.approx(fit["largest_batch"]["growth"] / 2, rel=0.05)


def test_a_job_in_ram_gets_a_batch_that_has_run_near_the_limit(executable, tmp_path):
    limit = 1100 * MIB
    fit, _ = fit_of(executable, BESIDE_DATA, "--limit", str(limit), "--logdir", str(tmp_path))
    named = fit["largest_batch"]["growth"]
    assert {"batch": named, "fits": True} in fit["tried"]
    hosts = Logdir(*tmp_path.glob(f"batch{named}-*")).hosts().values()
    assert 0.75 * limit < max(host.peak for host in hosts) <= limit
