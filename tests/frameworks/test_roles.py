"""Roles against what real Keras and JAX jobs say of themselves."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from support.bfc import bfc_environment

from tb_memplugin import Logdir
from tb_memplugin.memory.traces.timeline import timeline

MIB = 1 << 20
BFC = bfc_environment()
JOBS = ("dense", "convolutional", "transformer", "plain", "frozen", "eager", "compiled")
WIDE = """
import sys, keras, numpy as np, tb_memplugin
width, batch = map(int, sys.argv[2:])
def train(*callbacks):
    model = keras.Sequential([keras.Input([width]), *(keras.layers.Dense(width, "tanh") for _ in range(8))])
    model.compile("adam", "mse")
    data = keras.ops.ones((batch, width))
    for _ in range(3): model.fit(data, data, batch, verbose=0, shuffle=False, callbacks=list(callbacks))
"""


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("roles")
    truth = subprocess.check_output([sys.executable, Path(__file__).with_name("keras_roles.py"), folder], env=BFC)
    return folder, json.loads(truth)


def is_right(roles, truth):
    return (roles.weights, roles.optimizer) == pytest.approx((truth["weights"], truth["optimizer"]), rel=0.05, abs=99)


@pytest.mark.parametrize("way", ["record", "profiler"])
@pytest.mark.parametrize("job", JOBS)
def test_weights_and_optimizer_state_of_keras(trained, way, job):
    logdir = Logdir(trained[0] / way / job)
    (trace,) = logdir.timeline().traces
    roles = trace.roles_at_peak
    assert is_right(roles, trained[1][f"{way}/{job}"]), roles
    assert roles.total == trace.peak_bytes
    assert job == "compiled" or roles.unknown < 0.1 * roles.total


def test_an_optimizers_scratch_is_no_activation(trained):
    for job in ("frozen", "transformer"):  # Keras calls their optimizers rm_sprop and adam_w.
        logdir = Logdir(trained[0] / "profiler" / job)
        owners = logdir.trace(logdir.timeline().traces[0].id).owners
        roles = {owner.role for owner in owners if owner.name.startswith(("rm", "adam"))}
        assert "temporary" in roles
        assert "activations" not in roles


def test_and_inside_its_compiled_program(trained):
    program = Logdir(trained[0] / "record/compiled").timeline().programs[0]
    assert is_right(program.roles_at_peak, trained[1]["record/compiled"])
    assert program.roles_at_peak.activations > 0.25 * program.peak_bytes


def test_record_names_the_layers_of_weights(trained):
    (trace,) = Logdir(trained[0] / "record/transformer").timeline().traces
    assert any(each.name.endswith("/embeddings") and each.bytes >= 4000 * 128 * 4 for each in trace.owners_at_peak)


def test_the_stacked_roles_add_up_at_every_column(trained):
    logdir = Logdir(trained[0] / "record/frozen")
    trace = logdir.trace(logdir.traces()[0].id)
    window = timeline(trace, width=200, stacked="role")
    for column, moment in enumerate(window.moment):
        assert {layer.name: layer.bytes[column] for layer in window.layers} == vars(trace.roles_at(moment))


def test_a_capture_that_starts_mid_run_still_knows_the_model(python, tmp_path):
    done = python(WIDE + "train(tb_memplugin.MemoryCallback(sys.argv[1], [2]))", "logs", 512, 8, env=BFC)
    (trace,) = Logdir(tmp_path).timeline().traces
    assert is_right(trace.roles_at_peak, {"weights": 8 * MIB, "optimizer": 16 * MIB}), done.stderr


@pytest.mark.parametrize(
    ("width", "batch", "limit", "label", "advice"),
    [(1024, 2, 100, "model too large", "cannot help"), (64, 65536, 128, "activations", "a later layer may need more")],
)
def test_the_advice_follows_the_split(python, tmp_path, width, batch, limit, label, advice):
    environment = bfc_environment(limit) | {"TF_NUM_INTEROP_THREADS": "1"}
    python(WIDE + "with tb_memplugin.record(sys.argv[1]): train()", "logs", width, batch, env=environment)
    failure = Logdir(tmp_path).explain().incidents[0]
    first = failure.findings[0]
    assert (first.label, advice in first.evidence, "smaller batch" in first.fix) == (
        label,
        True,
        label == "activations",
    )
    assert not any("Start here" in each.fix for each in failure.findings) or label != "activations"


def test_diff_compares_two_finished_recordings_and_can_fail_a_check(trained, command):
    small, large = trained[0] / "record/plain", trained[0] / "record/dense"
    answer = command("diff", small, large, "--json")
    assert (answer["roles"][0]["name"], answer["roles"][0]["bytes"] // MIB) == ("optimizer", 8)
    assert answer["layers"][0]["name"] == "adam"
    assert "By role" in command("diff", large, small, "--max-growth", "0%")
    assert "--max-growth allows 10%" in command("diff", small, large, "--max-growth", "10%", code=1)
    assert "Write it like 5%" in command("diff", small, large, "--max-growth", "5", code=2)


@pytest.mark.parametrize("names", ["params, opt_state, batch", "a, b, c"])
def test_weights_and_optimizer_state_of_jax_whatever_they_are_called(python, tmp_path, names):
    code = f"""
import jax, jax.numpy as jnp, tb_memplugin
def loss(layers, x):
    for layer in layers: x = jnp.tanh(x @ layer)
    return x.sum()
def step({names}):
    layers, (m, v), x = {names}
    grads = jax.grad(loss)(layers, x)
    m, v = jax.tree.map(lambda m, g: 0.9 * m + g, m, grads), jax.tree.map(lambda v, g: v + g * g, v, grads)
    return jax.tree.map(lambda p, m, v: p - m / jnp.sqrt(v), layers, m, v), (m, v)
layers = [jax.ShapeDtypeStruct((512, 512), "float32")] * 5
tb_memplugin.write_program("logs", step, layers, (layers, layers), jax.ShapeDtypeStruct((8192, 512), "float32"))
"""
    python(code)
    roles = Logdir(tmp_path).timeline().programs[0].roles_at_peak
    assert (roles.weights, roles.optimizer, roles.activations >= 4 * 16 * MIB) == (5 * MIB, 10 * MIB, True)
