"""Compiled programs from the real JAX and Keras: against their own figures, and against each fix compiled again."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support.bfc import bfc_environment

from tb_memplugin import Logdir

MIB = 1 << 20
DUMP = "--xla_dump_to={} --xla_dump_hlo_as_text --xla_dump_hlo_as_proto"
# The CPU's library would take over whole chains of ops, whose tensors would then be no buffers of the program.
AS_ON_A_DEVICE = " --xla_cpu_experimental_ynn_fusion_type="


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    """The folder, and what `memory_analysis` says of each run below it."""
    folder = tmp_path_factory.mktemp("programs")
    command = [sys.executable, Path(__file__).with_name("jax_programs.py"), folder / "written"]
    return folder, json.loads(
        subprocess.check_output(command, env=os.environ | {"XLA_FLAGS": DUMP.format(folder / "dump") + AS_ON_A_DEVICE})
    )


@pytest.fixture(scope="module")
def programs(compiled):
    answer = Logdir(compiled[0] / "written").timeline()
    assert answer.problems == []
    return {program.run: program for program in answer.programs}


def finding(program, kind):
    return next((each for each in program.findings if each.kind == kind), None)


def mebibytes(pattern, text):
    return float(re.search(pattern.replace("#", r"([\d.]+) MiB"), text)[1]) * MIB


def saved(programs, case):
    return programs[f"{case}/before"].total_bytes - programs[f"{case}/after"].total_bytes


def test_the_totals_are_those_of_memory_analysis(compiled, programs):
    assert len(programs) == 18
    assert compiled[1] == {
        run: {
            "argument": each.argument_bytes,
            "output": each.output_bytes + each.donated_bytes,
            "alias": each.donated_bytes,
            "temp": each.temp_bytes,
        }
        for run, each in programs.items()
    }
    assert programs["too_large/before"].temp_bytes >= 4 << 40


def test_live_buffers_never_overlap_fill_the_arena_and_have_names(compiled, programs):
    logdir = Logdir(compiled[0] / "written")
    for program in programs.values():
        buffers = logdir.trace(program.id).allocations
        for alive in map(buffers.alive, range(program.event_count)):
            assert (np.diff(buffers.address[alive]) >= buffers.size[alive][:-1]).all()
        assert logdir.programs().by_id[program.id].contents().temporaries.bytes >= 0.98 * program.temp_bytes - 4096
        assert (
            sum(each.bytes for each in program.owners_at_peak if each.name == "(unnamed)") < 0.01 * program.peak_bytes
        )


def test_a_dump_in_text_gives_what_the_proto_gives_and_both_are_one_program(compiled):
    def read(*patterns):
        answer = Logdir(*(path for each in patterns for path in (compiled[0] / "dump").glob(each))).timeline()
        assert answer.problems == []
        return [(p.name, p.total_bytes, p.event_count, p.owners_at_peak, p.findings) for p in answer.programs]

    from_protos = read("*after_optimizations.hlo.pb")
    assert len(from_protos) >= 16
    assert read("*after_optimizations.txt", "*buffer-assignment.txt") == from_protos == read("../dump")


def test_checkpointing_a_scan_frees_most_of_what_was_named_and_no_more(programs):
    (first, *_), line = programs["scan/before"].findings, programs["scan/before"].lines_at_peak[0].name
    most = mebibytes("keeps #", first.evidence)
    assert (first.kind, "jax.checkpoint" in first.fix) == ("activations", True)
    assert 0.8 * most < saved(programs, "scan") <= most
    source = Path(__file__).with_name("jax_programs.py").read_text().splitlines()
    assert "jnp.tanh(x @ layer)" in source[int(re.search(r":(\d+)", line)[1]) - 1]


@pytest.mark.parametrize("case", ["small_batch", "medium_batch"])
def test_donation_saves_the_net_gain(programs, case):
    gain = mebibytes("about #", finding(programs[f"{case}/before"], "donation").title)
    assert saved(programs, case) == pytest.approx(gain, rel=0.1)
    assert finding(programs[f"{case}/after"], "donation") is None


def test_donation_is_not_advised_where_it_gains_little(programs):
    assert finding(programs["large_batch/before"], "donation") is None
    assert saved(programs, "large_batch") < 0.1 * programs["large_batch/before"].total_bytes


@pytest.mark.parametrize(("case", "shape"), [("logits", "f32[4096,8000]"), ("attention", "f32[4,2048,2048]")])
def test_slicing_a_dominant_tensor_removes_it(programs, case, shape):
    first = programs[f"{case}/before"].findings[0]
    assert (first.kind, shape in first.title, case in first.fix, "lax.map" in first.fix) == (
        "dominant_tensors",
        True,
        True,
        True,
    )
    assert saved(programs, case) > 0.85 * mebibytes("That is #", first.evidence)


def test_a_captured_array_leaves_the_program_when_it_is_passed(programs):
    before, after = programs["constant/before"], programs["constant/after"]
    assert "f32[2048,1024]" in finding(before, "constants").evidence
    assert (before.constant_bytes // MIB, after.constant_bytes // MIB, after.findings) == (8, 0, [])


def test_diff_takes_two_programs(compiled, programs, command):
    answer = command("diff", compiled[0] / "written/scan/before", compiled[0] / "written/scan/after", "--json")
    assert answer["sentence"].startswith(f"The program's need went from {programs['scan/before'].total_bytes // MIB}")
    assert "block" in answer["lines"][0]["name"]
    assert answer["lines"][0]["bytes"] < -100 * MIB


def test_an_ordinary_profile_gives_its_programs(python, tmp_path):
    code = """
import jax
step = jax.jit(lambda x: jax.nn.softmax(x @ x.T).std())
x = jax.numpy.ones((1024, 8))
with jax.profiler.trace("logs"):
    step(x).block_until_ready()
"""
    python(code)
    answer = Logdir(tmp_path).timeline()
    assert (answer.programs[0].largest_buffer_bytes, answer.problems) == (4 * MIB, [])
    assert {each.is_minor for each in answer.programs[1:]} == {True}


def test_a_compiled_keras_step_that_is_refused_leads_to_its_loss_and_a_smaller_batch_runs(python, tmp_path):
    code = """
import sys, keras, numpy as np
model = keras.Sequential([keras.layers.Dense(16, name="narrow"), keras.layers.Dense(8000, name="wide")])
model.compile("adam", keras.losses.SparseCategoricalCrossentropy(from_logits=True), jit_compile=True)
model.fit(np.ones((2048, 8), "f"), np.ones(2048, "i"), int(sys.argv[1]), verbose=0)
"""
    environment = bfc_environment(48) | {"XLA_FLAGS": "--xla_dump_to=xla --xla_dump_hlo_as_proto"}
    (tmp_path / "train.log").write_text(python(code, 2048, env=environment).stderr)
    logdir = Logdir(tmp_path)
    (failure,), (program, *_) = logdir.explain().incidents, logdir.timeline().programs
    assert (failure.program_id, program.refused_in) == (program.id, [failure.id])
    assert (failure.findings[0].kind, "f32[2048,8000]" in failure.headline) == ("dominant_tensors", True)
    assert "logits" in failure.findings[0].fix
    assert python(code, 128, env=environment).returncode == 0
