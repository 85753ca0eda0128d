"""Real TensorFlow fails, the product names the fix, and with that change it succeeds."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from runner import run

from tb_memplugin import Logdir

# The workload, its first finding, and each of its fixes with the words that advise it
CURES = {
    "batch_too_large": (
        "nearly_full",
        {"smaller_batch": "smaller batch", "higher_limit": "TF_CPU_BFC_MEM_LIMIT_IN_MB"},
    ),
    "deep_stack": ("nearly_full", {"recompute": "tf.recompute_grad"}),
    "one_giant_tensor": ("giant_request", {"slices": "in slices"}),
    "whole_data_set": ("giant_blocks", {"batches": "in batches"}),
    "pinned_holes": (
        "pinned_holes",
        {"release": "Release the chunks", "long_lived_first": "long-lived tensors before"},
    ),
    "split_regions": ("split_regions", {"one_region": "one region"}),
    "padding": ("padding", {"one_region": "one region"}),
    "memory_taken": ("other_holder", {"free_memory": "ulimit -v"}),
}


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    """A failing job mostly waits, so several run at once."""
    root = tmp_path_factory.mktemp("jobs")
    jobs = [(name, "") for name in (*CURES, "busy_neighbour")]
    jobs += [("leak", "keep_numbers"), *((name, fix) for name, (_, fixes) in CURES.items() for fix in fixes)]
    with ThreadPoolExecutor(4) as pool:
        ended = pool.map(lambda job: run(job[0], root.joinpath("-".join(job)), job[1]), jobs)
        return {job: (ok, Logdir(root / "-".join(job)).explain()) for job, ok in zip(jobs, ended, strict=True)}


@pytest.mark.parametrize("name", CURES)
def test_it_fails_and_the_advice_cures_it(outcomes, name):
    (succeeded, answer), (kind, fixes) = outcomes[name, ""], CURES[name]
    finding = answer.incidents[0].findings[0]
    assert (succeeded, finding.kind) == (False, kind)
    for fix, words in fixes.items():
        assert words in finding.fix
        assert outcomes[name, fix][0]


def test_the_demos_leak_is_cured_by_keeping_numbers(outcomes, demo):
    assert "keep plain numbers" in Logdir(demo / "leak").explain().incidents[0].findings[0].fix
    assert outcomes["leak", "keep_numbers"][0]


def test_a_real_storm_of_retries_is_one_failure_and_a_burst(outcomes):
    answer = outcomes["busy_neighbour", ""][1]
    assert [incident.cause for incident in answer.incidents] == ["over_limit"]
    assert len(answer.snapshots) > 17
    assert len({snapshot.burst or snapshot.id for snapshot in answer.snapshots}) <= 4
