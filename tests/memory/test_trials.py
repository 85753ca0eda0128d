"""The batch that is named after trials, against made-up jobs. tests/frameworks/test_fit.py has real ones."""

import random
import shutil
from collections import Counter
from dataclasses import replace

import pytest
from support.host import growing, stored

from tb_memplugin import Logdir, MempluginError
from tb_memplugin.answers.trials import Ended, tried
from tb_memplugin.memory.host.samples import Process
from tb_memplugin.memory.predictions.reruns import climbed, lowered, measured

MIB = 1 << 20


def counting(job):
    batches = []
    return batches, lambda batch: batches.append(batch) or job(batch)


@pytest.mark.parametrize("largest", [0, 1, 9, 95, 1000])
def test_a_prediction_is_lowered_until_the_job_runs(largest):
    batches, runs = counting(lambda batch: batch <= largest)
    named, best = lowered(100, runs), min(largest, 100)
    assert 0.9 * best <= named <= best
    assert named in (0, *batches)
    assert len(batches) <= 9


@pytest.mark.parametrize("largest", [30, 46, 50, 55, 70, 100])
def test_a_graph_climbs_to_within_15_percent_of_its_edge(largest):
    batches, runs = counting(lambda batch: batch <= largest)
    named = climbed(46, runs)
    assert 0.85 * largest <= named <= largest
    assert batches.count(named) == 3


def test_an_erratic_graph_seldom_gets_a_batch_that_runs_only_at_times():
    """The odds are those of a real convolutional job, which also fails just where the climb passes."""
    chance = random.Random(0)

    def odds(batch):
        return 0.1 if 54 <= batch <= 57 else 1 if batch <= 70 else 0.5 if batch <= 74 else 0.2 if batch <= 82 else 0

    named = [climbed(46, lambda batch: chance.random() < odds(batch)) for _ in range(300)]
    assert min(named) >= 0.85 * 70
    assert sum(odds(batch) < 1 for batch in named) <= 3


@pytest.mark.parametrize("per_example", [6, 9, 11.5, 13])
def test_a_job_in_ram_is_never_run_far_over_the_limit(per_example):
    batches, ram_at = counting(lambda batch: int(400 + per_example * batch))
    named = measured(50, 4, 1000, 0.1, ram_at)
    edge = (1000 - 400) / per_example
    assert 0.85 * edge <= named <= edge / 1.09 + 1
    assert named in batches
    assert max(batches) <= max(edge, 50)
    assert len(batches) <= 5


def test_lucky_runs_seldom_decide_for_a_job_in_ram():
    """Each run costs up to a fifth more than the luckiest."""
    chance = random.Random(0)
    named = [measured(30, 4, 1000, 0.15, lambda batch: int(400 + chance.uniform(10, 12) * batch)) for _ in range(300)]
    assert min(named) >= 0.8 * 50
    assert sum(batch > 50 for batch in named) <= 3


def test_a_job_in_ram_that_fails_before_its_limit_gets_a_batch_that_ran():
    batches, ram_at = counting(lambda batch: 400 + 6 * batch if batch <= 40 else None)
    assert 32 <= measured(50, 4, 1000, 0.1, ram_at) <= 40
    assert len(batches) <= 9


@pytest.mark.parametrize(("limit", "named"), [(390, 0), (415, 2), (480, 12)])
def test_a_job_in_ram_is_measured_even_if_the_margin_leaves_no_batch(limit, named):
    assert measured(0, 4, limit, 0.1, lambda batch: 400 + 6 * batch) == named


@pytest.fixture(scope="module")
def prediction(demo):
    answer = Logdir(demo).fit(128 * MIB, {4: "small_batches/4", 8: "small_batches/8"})
    return replace(answer, batches=[replace(answer.batches[0], recorded_limit_bytes=128 * MIB)])


@pytest.fixture
def job_up_to(demo, tmp_path):
    """Above that batch, it leaves the files of a real failure in a pool of 128 MiB."""
    shutil.copytree(demo / "batch_too_large", tmp_path / "failed")
    (tmp_path / "finished").mkdir()
    failed, finished = Ended(str(tmp_path / "failed"), 1), Ended(str(tmp_path / "finished"), 0)
    return lambda largest: lambda batch, _: finished if batch <= largest else failed


def test_the_answer_keeps_of_the_prediction_only_what_the_runs_bear_out(prediction, job_up_to):
    predicted = prediction.batches[0].named
    (higher,) = tried(prediction, 128 * MIB, job_up_to(2 * predicted)).batches
    assert higher.predicted_batch == predicted < higher.named <= higher.may_fit_up_to["growth"]
    assert higher.sentence == f"A batch of {higher.named} fits in 128 MiB: the job has run with it."
    assert higher.first_failure is None

    (lower,) = tried(prediction, 128 * MIB, job_up_to(5)).batches
    assert lower.largest_batch == lower.may_fit_up_to == {"growth": 5, "preallocated": None}
    assert all(each.fits == (each.batch <= 5) for each in lower.tried)


@pytest.mark.parametrize("known_before", [True, False])
def test_a_failure_on_a_smaller_machine_does_not_lower_the_answer(prediction, job_up_to, known_before):
    fit = replace(prediction.batches[0], recorded_limit_bytes=128 * MIB if known_before else None)
    (found,) = tried(replace(prediction, batches=[fit]), 256 * MIB, job_up_to(5)).batches
    assert found.largest_batch == fit.largest_batch
    assert "The job gets only 128 MiB here" in found.sentence


def test_another_error_is_not_taken_for_a_lack_of_memory(prediction, tmp_path):
    (tmp_path / "empty").mkdir()
    (found,) = tried(prediction, 128 * MIB, lambda *_: Ended(str(tmp_path / "empty"), 7)).batches
    assert found.named == prediction.batches[0].named
    assert "only a prediction" in found.sentence
    assert "ended with code 7" in found.sentence


def test_a_refuted_prediction_is_not_given(prediction, job_up_to):
    fit = replace(prediction.batches[0], order_varies=False)

    def start(batch, record):
        return job_up_to(fit.named - 1)(batch, record)._replace(code=7)

    with pytest.raises(MempluginError, match="code 7, and no word of memory"):
        tried(replace(prediction, batches=[fit]), 128 * MIB, start)


def test_a_run_in_a_larger_pool_proves_nothing_without_its_replay(prediction, job_up_to):
    fit = replace(prediction.batches[0], recorded_limit_bytes=1024 * MIB)
    (found,) = tried(replace(prediction, batches=[fit]), 128 * MIB, job_up_to(1000)).batches
    assert found.named == fit.named
    assert "its recording cannot be replayed" in found.sentence


def test_a_batch_in_ram_that_finished_once_and_then_failed_is_not_named(prediction, job_up_to, tmp_path):
    fit, counts = replace(prediction.batches[0], later_holes=0.1), Counter()

    def start(batch, record):
        counts[batch] += 1
        if batch > 25 and counts[batch] > 1:
            return job_up_to(0)(batch, record)
        (folder := tmp_path / f"run{counts.total()}").mkdir()
        stored(folder, [replace(growing()[0], processes=[Process(10, "python", False, 4 * batch * MIB)])], exit_code=0)
        return Ended(str(folder), 0)

    (found,) = tried(replace(prediction, batches=[fit]), 128 * MIB, start).batches
    failed = [each.batch for each in found.tried if not each.fits]
    assert 20 <= found.named < min(failed)
