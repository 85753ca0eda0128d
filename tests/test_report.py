"""What `report` chooses, holds and overwrites. tests/browser/test_report.py opens the file."""

import errno
import pickle
import shutil
from pathlib import Path

import pytest
from support import torch
from support.logs import SAMPLES
from support.pools import EPOCH, MIB, dump_name, dump_of, laid_out, report_of
from support.reports import answers_in, data_in

from tb_memplugin import Logdir
from tb_memplugin.logdir.probe import Probe
from tb_memplugin.web.report.page import LARGEST_REPORT, make_report
from tb_memplugin.web.report.subject import Wanted

BARE = "OOM when allocating tensor with shape[536870912] and type float on /device:GPU:0\n"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.html"


@pytest.fixture
def logs(tmp_path):
    (tmp_path / "logs").mkdir()
    return tmp_path / "logs"


@pytest.fixture
def report(command, out):
    def write(*arguments, **options):
        command("report", *arguments, "--output", out, **options)
        return data_in(out)

    return write


def test_the_first_failure_is_the_default_and_another_is_chosen_by_id_or_number(report, demo):
    paths = demo / "pinned_holes", demo / "split_regions"
    first, second = Logdir(*paths).explain().incidents
    assert (report(*paths)["failure"], report(*paths)["title"]) == (first.id, first.headline)
    assert report(*paths, "--failure", second.id) == report(*paths, "--failure", 2)
    assert report(*paths, "--failure", 2)["failure"] == second.id
    assert report(*paths)["left_out"] == ["This report leaves out 1 other failure."]


def test_without_a_failure_it_is_the_highest_peak_of_traces_programs_and_dumps(report, demo, logs):
    shutil.copytree(demo / "small_batches", logs / "traced")
    highest = max(Logdir(logs).timeline().traces, key=lambda trace: trace.peak_bytes)
    assert report(logs)["snapshot"] == f"{highest.id}@{highest.peak_moment}"
    for number, size in enumerate([MIB, 900 * MIB, 2 * MIB]):
        (logs / dump_name(EPOCH + 60 * number)).write_bytes(dump_of(laid_out([size])))
    assert report(logs)["snapshot"] == dump_name(EPOCH + 60)
    shutil.copytree(demo / "deep_scan/xla", logs / "xla")
    assert report(logs)["title"].startswith("jit_train_step needs 9.48 GiB")


def test_a_peak_a_moment_and_a_program_can_be_chosen_beside_a_failure(report, demo):
    (trace,) = Logdir(demo / "batch_too_large").timeline().traces
    for arguments, moment in [(["--at", f"{trace.id}@7"], 7), (["--at", trace.id], trace.peak_moment)]:
        data = report(demo / "batch_too_large", *arguments)
        assert (data["failure"], data["snapshot"]) == (None, f"{trace.id}@{moment}")
    assert report(demo / "deep_scan", "--at", "jit_train_step") == report(demo / "deep_scan", "--peak")


def test_a_report_a_diff_and_a_snapshot_read_a_moment_alike(report, command, demo, logs):
    shutil.copytree(demo / "small_batches/4", logs / "job@7")
    logdir = Logdir(logs)
    (trace,) = logdir.timeline().traces
    peak = f"{trace.id}@{trace.peak_moment}"
    meant = {trace.id: peak, f"{trace.id}@peak": peak, trace.allocator: peak, f"{trace.allocator}@07": f"{trace.id}@7"}
    for name, moment in meant.items():
        side = command("diff", logs, logs, "--before", name, "--json")["before"]
        assert (report(logs, "--at", name)["snapshot"], side["id"]) == (moment, moment)
    assert logdir.snapshot(f"{trace.id}@peak") is logdir.snapshot(peak)
    assert [logdir.moment(f"{trace.id}@{event}") for event in ("", "-1", "top", "9" * 5000)] == [None] * 4


def test_a_leak_is_shown_by_the_snapshots_of_its_steps(report, demo, out):
    report(demo / "leak")
    assert [point["step"] for point in answers_in(out, "track")[0]] == list(range(0, 73, 6))


def test_given_figures_complete_a_piped_log_or_are_tried_on_a_dump(report, command, logs, out):
    assert report("-", "--limit", "1GiB", stdin=BARE)["title"] == "One request of 2 GiB can never fit"
    (logs / dump_name()).write_bytes(dump_of(laid_out([MIB, -MIB])))
    assert report(logs, "--limit", "2MiB", "--request", "1.5MiB", "--failure", 1)["failure"] == dump_name()
    assert "in a hole of 1 MiB" in command("report", logs, "--request", "4KiB", "-o", out)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tour"], "There is nothing to report: no failure, snapshot, trace or program was found."),
        (["growing_workers", "--peak"], "There is nothing to report: no snapshot, trace or program was found."),
        (["leak", "--failure", "2"], "There is no failure '2'. Choose from stderr.log#1."),
        (["leak", "--at", "x@1"], "There is no snapshot, trace or program 'x@1'. Choose from "),
        (["deep_scan", "--at", "jit_train_step@99999"], "The trace has events 0 to "),
        (["leak", "--peak", "--failure", "1"], "Give only one of"),
        (["leak", "--peak", "--limit", "1GiB"], "A limit and a request are for a failure"),
        (["missing"], "There is no such file or folder."),
    ],
)
def test_an_error_says_why_and_writes_nothing(command, demo, out, arguments, message):
    assert message in command("report", demo / arguments[0], *arguments[1:], "-o", out, code=2)
    assert not list(out.parent.iterdir())


def test_only_an_earlier_report_is_replaced(command, logs, out, tmp_path):
    kept = {logs / "job.log": BARE, logs / "just_opened.log": "", tmp_path / "page.html": "<!doctype html>\n<p>Mine"}
    for path, text in kept.items():
        path.write_text(text)
    (tmp_path / "link.html").symlink_to(logs / "job.log")
    for path in (*kept, tmp_path / "link.html"):
        assert "exists and is not a report" in command("report", logs, "-o", path, code=2)
    assert {path: path.read_text() for path in kept} == kept
    assert "is a folder" in command("report", logs, "-o", logs, code=2)
    assert "There is no folder" in command("report", logs, "-o", tmp_path / "no/out.html", code=2)
    assert "cannot be written" in command("report", logs, "-o", tmp_path / ("x" * 300), code=2)
    command("report", logs, "-o", out)
    command("report", logs, "--limit", "1GiB", "-o", out)
    assert "can never fit" in data_in(out)["title"]
    assert command("report", logs, "--limit", "1GiB", "-o", "-") == out.read_text("utf-8")


def test_a_full_disk_leaves_the_earlier_report(command, report, out, monkeypatch):
    def fill(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    earlier = report("-", stdin=BARE)
    monkeypatch.setattr(Path, "write_bytes", fill)
    assert "cannot be written. No space left on device." in command("report", "-", "-o", out, stdin=BARE, code=2)
    assert (list(out.parent.iterdir()), data_in(out)) == ([out], earlier)


def test_it_holds_no_other_output_of_the_job_and_nothing_of_other_runs(report, logs, out):
    pool = laid_out([MIB, -MIB, MIB])
    for run, time in (("ours", EPOCH), ("secret_run", EPOCH + 99)):
        (logs / run).mkdir()
        (logs / run / "job.log").write_text(f"TOKEN=secret\n{report_of(pool, 2 * MIB, 3 * MIB, time)}loss secret\n")
    assert report(logs)["failure"] == "ours/job.log#1"
    assert "secret" not in out.read_text("utf-8")
    assert str(logs) not in out.read_text("utf-8")


def test_the_stack_of_an_allocation_that_is_not_shown_stays_out(report, logs, out):
    snapshot = torch.training(50)
    gone = {"addr": torch.BASE, "frames": [*torch.stack(1), {"filename": "/src/secret.py", "line": 1, "name": "f"}]}
    actions = ("alloc", "free_requested", "free_completed")
    snapshot["device_traces"][0][:0] = [torch.event(each, 2 * MIB, time_us=10**15) | gone for each in actions]
    (logs / "snapshot.pickle").write_bytes(pickle.dumps(snapshot))
    assert report(logs)["trace"] == "snapshot.pickle#cuda:0"  # and not the snapshot of the same id
    trace = Logdir(logs).trace("snapshot.pickle#cuda:0")
    assert any("secret" in frame for owner in trace.owners for frame in owner.stack)
    assert "secret" not in out.read_text("utf-8")


def test_every_known_message_has_a_report_which_is_not_taken_for_a_log(logs, tmp_path):
    for number, sample in enumerate(SAMPLES.values()):
        (logs / f"{number}.log").write_text(sample.text)
    (reports := tmp_path / "reports").mkdir()
    logdir = Logdir(logs)
    for number, incident in enumerate(logdir.explain().incidents):
        (reports / f"{number}.html").write_bytes(make_report(logdir, Wanted(failure=incident.id)).html)
    assert len(list(reports.iterdir())) > 50
    answer = Logdir(reports).explain()
    assert (answer.incidents, answer.problems, answer.benign_warnings) == ([], [], 0)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_report_is_known_by_its_first_lines_whatever_it_quotes(report, command, logs, out, newline):
    title = report("-", "--limit", "1GiB", stdin=BARE)["title"]
    assert f'"title":"{title}"' in out.read_text("utf-8")
    (kept := logs / "kept.txt").write_text(out.read_text("utf-8") + BARE, "utf-8", newline=newline)
    answer = Logdir(logs).explain()
    assert (answer.incidents, answer.problems, Probe({str(logs): None}).finds_memory_data()) == ([], [], False)
    assert [problem.message for problem in Logdir(kept).explain().problems] == [
        "This is a report. Open it in a browser."
    ]


def test_long_names_are_shortened_until_it_is_small_enough(report, logs, out):
    chunks = [c._replace(op=b"%d%s%d" % (n, b"<" * 3000, n)) for n, c in enumerate(laid_out([MIB] * 800))]
    (logs / dump_name()).write_bytes(dump_of(chunks))
    assert report(logs)["left_out"] == [
        "To keep the file small, its charts have 450 columns.",
        "Names of more than 200 characters have lost their middle.",
    ]
    assert out.stat().st_size < LARGEST_REPORT
    assert answers_in(out, "owners")[0]["rows"][0]["name"] == f"0{'<' * 99}…{'<' * 99}0"


def test_many_snapshots_keep_their_fullest_and_a_long_history_its_end(report, logs, out):
    for number in range(1000):
        pool = laid_out([64 * MIB if number == 500 else 256 * (1 + number % 2)])
        (logs / dump_name(EPOCH + 60 * number)).write_bytes(dump_of(pool, history=[256] * 5000 * (number == 500)))
    assert report(logs, "--at", dump_name(EPOCH + 60 * 500))["left_out"] == [
        "Over time shows 334 of 1,000 snapshots: the fullest of each 3.",
        "The dump's history shows its last 900 of 5,000 actions.",
    ]
    report(logs, "--at", dump_name())
    (points,) = answers_in(out, "track")
    assert (points[0]["id"], max(point["in_use_bytes"] for point in points)) == (dump_name(), 64 * MIB)


def test_the_size_does_not_grow_with_the_ranks(report, logs, out):
    def size_with(ranks):
        for rank in range(ranks):
            (logs / f"rank{rank}").mkdir(exist_ok=True)
            (logs / f"rank{rank}/job.log").write_text(report_of(laid_out([MIB]), MIB, MIB, EPOCH + rank))
        assert report(logs)["left_out"] == [f"This report leaves out {ranks - 1} other failures."]
        return out.stat().st_size

    few = size_with(3)
    assert size_with(200) - few < 10
