"""The built wheel's command, on a job that has an older Python and TensorFlow 2.16, and lacks this package."""

import json
import os
import subprocess

import pytest
from support.bfc import bfc_environment
from support.tensorboard import ROOT

MIB = 1 << 20
KERAS = """
import sys, keras, numpy as np
batch, compiled = int(sys.argv[1]), "compiled" in sys.argv
model = keras.Sequential([keras.Input([512]), *(keras.layers.Dense(512, "tanh") for _ in range(4))])
model.compile("adam", "mse", jit_compile=compiled)
for _ in range(3):
    model.train_on_batch(np.ones((batch, 512), "f"), np.ones((batch, 512), "f"))
"""
WEIGHTS = 4 * 513 * 512 * 4
ALL_MODULES = """
import importlib.util, pkgutil, sys
for module in pkgutil.iter_modules(sys.modules["_tb_memplugin"].__path__):
    print(importlib.import_module(f"_tb_memplugin.{module.name}").__name__)
print(sys.version_info < (3, 13), importlib.util.find_spec("tb_memplugin"))
"""


def job(code, *arguments):
    return [os.environ["JOB_PYTHON"], "-c", code, *map(str, arguments)]


def limited(mib=None):
    """With one op at a time, each run needs the same memory."""
    return bfc_environment(mib) | {"TF_NUM_INTEROP_THREADS": "1"}


@pytest.fixture
def wheel(tmp_path):
    def run(*arguments, code=0, env=None):
        command = [ROOT / ".venv-viewer/bin/tb-memplugin", *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=240)
        assert done.returncode == code, done.stderr[-3000:]
        return json.loads(done.stdout) if "--json" in arguments else done.stdout

    return run


def runs_within(mib, batch):
    done = subprocess.run(job(KERAS, batch), env=limited(mib), capture_output=True, text=True, timeout=240)
    assert done.returncode == 0 or "ran out of memory" in done.stderr, done.stderr[-3000:]
    return done.returncode == 0


def test_the_job_can_load_all_that_records_it_and_nothing_else(wheel):
    *modules, last = wheel("run", "--record", "--", *job(ALL_MODULES)).splitlines()
    assert ("_tb_memplugin.torch_profile" in modules, last) == (True, "True None")


def test_a_failure_has_its_verdict_its_owners_and_its_roles(wheel):
    wheel("run", "--record", "--", *job(KERAS, 8192), env=limited(96), code=1)
    answer = wheel("explain", "logs", "--json")
    incident = answer["incidents"][0]  # Another op of the step can fail after it.
    (trace,) = wheel("timeline", "logs", "--json")["traces"]
    assert (incident["cause"], incident["request_bytes"], incident["limit_bytes"]) == ("exhaustion", 16 * MIB, 96 * MIB)
    assert (incident["trace"], answer["problems"]) == (trace["id"], [])
    owners = {owner["name"] for owner in incident["owners"]}
    assert (any("/dense" in name for name in owners), "(null)" in owners) == (True, False)
    roles = trace["roles_at_peak"]
    assert (roles["weights"], roles["optimizer"]) == pytest.approx((WEIGHTS, 2 * WEIGHTS), rel=0.05)


def test_a_compiled_step_has_its_program(wheel):
    wheel("run", "--record", "--", *job(KERAS, 8192, "compiled"), env=limited())
    answer = wheel("timeline", "logs", "--json")
    roles = answer["programs"][0]["roles_at_peak"]
    assert (roles["weights"], roles["optimizer"]) == pytest.approx((WEIGHTS, 2 * WEIGHTS), rel=0.05)
    assert (roles["activations"] >= 3 * 16 * MIB, answer["problems"]) == (True, [])


def test_the_job_runs_in_the_safe_limit_and_not_below_its_floor(wheel):
    wheel("run", "--record", "--", *job(KERAS, 4096), env=limited())
    (replay,) = wheel("replay", "logs", "--json")["replays"]
    assert runs_within(-(-replay["safe_limit_bytes"]["growth"] // MIB), 4096)
    assert not runs_within(replay["fails_below_bytes"]["growth"] // MIB - 1, 4096)


def test_the_batch_that_is_named_runs_and_twice_that_does_not(wheel):
    options = "--limit", "256MiB", "--batches", "1024,2048,4096", "--json"
    (fit,) = wheel("fit", *options, "--", *job(KERAS, "{batch}"), env=limited())["batches"]
    batch = fit["largest_batch"]["growth"]
    assert (runs_within(256, batch), runs_within(256, 2 * batch)) == (True, False)
