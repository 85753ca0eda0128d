"""The largest batch and the replay's range, from the demo's real recordings at batches 4 and 8."""

from dataclasses import replace

import numpy as np
import pytest

from tb_memplugin import Logdir, MempluginError
from tb_memplugin.memory.predictions.sizes import MismatchError, SizeLaws, size_laws

MIB = 1 << 20
RUNS = {4: "small_batches/4", 8: "small_batches/8"}


@pytest.fixture(scope="module")
def logdir(demo):
    return Logdir(demo)


@pytest.fixture(scope="module")
def traces(logdir):
    ids = {trace.run: trace.id for trace in logdir.timeline().traces}
    return {4: logdir.trace(ids[RUNS[4]]), 8: logdir.trace(ids[RUNS[8]]), "other": logdir.trace(ids["long_sequences"])}


@pytest.fixture(scope="module")
def laws(traces):
    return size_laws({4: traces[4], 8: traces[8]})


def test_the_laws_give_back_the_smaller_recording(laws, traces):
    assert laws.at(4, 256).allocations.requested.sum() == pytest.approx(traces[4].allocations.requested.sum(), rel=0.01)
    assert (laws.at(8, 256).allocations.requested == traces[8].allocations.requested).all()


def test_the_batch_is_below_the_one_at_which_the_same_model_really_failed(logdir):
    (fit,) = logdir.fit(128 * MIB, RUNS).batches
    assert 16 <= fit.largest_batch["growth"] <= fit.may_fit_up_to["growth"] < fit.first_failure.batch < 48
    assert fit.largest_batch["growth"] < fit.largest_batch["preallocated"]
    named = next(need for need in fit.need_by_batch if need.batch == fit.largest_batch["growth"])
    assert fit.fixed_bytes + named.batch * fit.per_example_bytes == pytest.approx(named.roles.total, rel=0.01)


def test_where_no_batch_fits_it_says_why(logdir):
    (fit,) = logdir.fit(2 * MIB, RUNS).batches
    assert fit.largest_batch == {"growth": 0, "preallocated": 0}
    assert fit.sentence.startswith("Not even a batch of 1 fits in 2 MiB. It asks for")


@pytest.mark.parametrize("batches", [(4, 8, 16), (8, 16)])
def test_sizes_that_grow_with_the_square_are_found(laws, batches):
    fixed, per_example, _ = laws.coefficients
    is_square = (per_example > 100_000) & (np.abs(fixed) < 1)
    truth = SizeLaws(laws.trace, np.array([fixed, per_example * ~is_square, per_example * is_square / 8]))
    found = size_laws({batch: truth.at(batch, 256) for batch in batches})
    assert found.at(100, 256).in_use.max() == pytest.approx(truth.at(100, 256).in_use.max(), rel=0.01)


def test_a_mix_of_line_and_square_needs_a_third_recording(laws):
    fixed, per_example, _ = laws.coefficients
    truth = SizeLaws(laws.trace, np.array([fixed, per_example, np.maximum(per_example, 0) / 8]))
    with pytest.raises(MismatchError, match="Add a third recording"):
        size_laws({batch: truth.at(batch, 256) for batch in (8, 16)})
    found = size_laws({batch: truth.at(batch, 256) for batch in (4, 8, 16)})
    assert found.at(100, 256).in_use.max() == pytest.approx(truth.at(100, 256).in_use.max(), rel=0.01)


def test_recordings_that_are_not_one_job_at_two_batches_are_refused(traces):
    with pytest.raises(MismatchError, match="Nothing grows"):
        size_laws({4: traces[8], 8: replace(traces[8])})
    with pytest.raises(MismatchError, match="must be of one job"):
        size_laws({4: traces["other"], 8: traces[8]})
    with pytest.raises(MismatchError):
        size_laws({4: traces[8], 8: traces[4]})


@pytest.mark.parametrize(
    ("runs", "message"),
    [
        ({4: RUNS[4]}, "two or more different batches"),
        ({4: RUNS[4], 48: "batch_too_large"}, "ran out of memory at batch 48"),
        ({4: RUNS[4], 8: "leak"}, "at batch 8 has no trace"),
        ({4: RUNS[4], 8: "deep_scan"}, "XLA compiled"),
        ({4: RUNS[4], 8: "long_sequences"}, "no allocator in common"),
    ],
)
def test_what_cannot_be_extrapolated_is_refused(logdir, runs, message):
    with pytest.raises(MempluginError, match=message):
        logdir.fit(128 * MIB, runs)


def test_the_command_takes_recordings(command, demo):
    given = [f"{batch}={demo / run}" for batch, run in RUNS.items()]
    (fit,) = command("fit", "--limit", "128MiB", *given, "--json")["batches"]
    text = command("fit", "--limit", "128MiB", *given)
    assert f"The largest batch that fits in 128 MiB is {fit['largest_batch']['growth']}." in text
    assert "activations" in text
    assert "{batch}" in command("fit", "--limit", "1GiB", "python", "train.py", code=2)


def test_a_replay_says_no_then_perhaps_then_yes(command, demo):
    logdir = Logdir(demo / RUNS[8])
    (replay,) = logdir.replay().replays
    low, high = replay.fails_below_bytes["growth"], replay.safe_limit_bytes["growth"]
    assert replay.at_least_bytes * 0.9 < low < high < 1.2 * low
    for limit, code in ((low - 1, 1), ((low + high) // 2, 3), (high, 0)):
        command("replay", demo / RUNS[8], "--limit", limit, "--check", code=code)
    for limit in (40 * MIB, 50 * MIB):
        sentence = logdir.replay(limit).replays[0].outcomes["growth"].sentence
        assert f"needs {(high - limit) / MIB:g} MiB more" in sentence


def test_a_lower_bound_never_fits(demo):
    (replay,) = Logdir(demo / "batch_too_large").replay(1 << 40).replays
    assert replay.safe_limit_bytes == replay.fits == {"growth": None, "preallocated": None}
    assert {trial.fits for trials in replay.trials.values() for trial in trials} == {False, None}


def test_wrong_options_are_named_before_the_job_is_run(command, tmp_path):
    (file := tmp_path / "file").touch()
    for option, message in (
        (["--batches", "4,4"], "two or more different batches"),
        (["--logdir", file], "cannot be kept in"),
        (["--logdir", file / "below"], "cannot be kept in"),
    ):
        text = command("fit", "--limit", "1GiB", *option, "--", "true", "{batch}", code=2)
        assert message in text
        assert "Recording true" not in text
