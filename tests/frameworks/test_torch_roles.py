"""The roles and owners of real PyTorch jobs."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tb_memplugin import Logdir
from tb_memplugin.memory.pool.roles import roles_in


@pytest.fixture(scope="module")
def jobs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("jobs")
    subprocess.run([sys.executable, Path(__file__).with_name("torch_jobs.py"), folder], check=True)
    return folder


def trace_in(folder):
    logdir = Logdir(folder)
    (stored,) = logdir.traces()
    assert logdir.problems() == []
    return stored.load()


@pytest.mark.parametrize("way", ["record", "record_mid_run", "profiler", "profiler_with_stack"])
@pytest.mark.parametrize("job", ["mlp_sgd", "conv_momentum", "mlp_fused", "transformer_foreach"])
def test_roles_are_within_5_percent_of_the_truth(jobs, job, way):
    trace, truth = trace_in(jobs / job / way), json.loads((jobs / job / way / "truth.json").read_text())
    splits = [trace.roles_at(moment) for moment in range(len(trace.in_use))]
    assert {role: getattr(splits[-1], role) for role in truth} == pytest.approx(truth, rel=0.05)
    assert {role: max(getattr(split, role) for split in splits) for role in truth} == pytest.approx(truth, rel=0.05)
    assert splits[trace.peak].unknown < 0.05 * splits[trace.peak].total
    assert splits[-1].activations < 0.3 * max(split.activations for split in splits)
    assert np.unique(trace.allocations.step).tolist() == list(range(3 if way == "record_mid_run" else 4))


def test_a_recording_names_layers_as_the_model_does(jobs):
    trace = trace_in(jobs / "transformer_foreach/record")
    in_layer = [
        owner for owner in trace.owners if owner.scope[:-1] == ("Transformer", "encoder", "layers", "1", "norm1")
    ]
    assert {owner.role for owner in in_layer} >= {"weights", "optimizer", "gradients", "activations"}
    assert "NativeLayerNormBackward0" in [owner.scope[-1] for owner in in_layer if owner.phase == "backward"]
    made = next(owner for owner in in_layer if owner.role == "activations")
    assert (made.phase, made.scope[-1], made.line.split()[-1]) == ("forward", "aten::layer_norm", "forward")
    assert [frame.split()[-1] for frame in made.stack[-3:]] == ["train", "step", "forward"]


def test_a_failure_on_the_cpu_leads_to_its_trace(recorded, demo, tmp_path):
    recorded((demo.parent / "long_sequences.py").read_text(), code=1)
    logdir = Logdir(tmp_path / "logs")
    (failure,) = logdir.explain().incidents
    assert (failure.cause, failure.limit_bytes, failure.trace) == ("exhaustion", 3 << 29, logdir.traces()[0].id)
    assert "Sequential/blocks/" in failure.owners[0].name
    roles = roles_in(logdir.snapshot(failure.snapshot))
    assert roles.optimizer == pytest.approx(2 * roles.weights, rel=0.01)
    assert roles.activations > 0.7 * roles.total
