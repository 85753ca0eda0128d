import shutil

from support.pools import EPOCH, MIB, dump_name, dump_of, laid_out, random_pool, report_of

from tb_memplugin import Logdir


def fail(folder, chunks, request, time=EPOCH):
    folder.mkdir(exist_ok=True)
    (folder / "stderr.log").write_text(report_of(chunks, request, sum(c.size for c in chunks), time))
    for before in (10, 9.99, 0.001, 0):
        (folder / dump_name(time - before)).write_bytes(dump_of(chunks))


def test_a_report_its_copy_and_its_dumps_are_one_failure(tmp_path):
    fail(tmp_path, random_pool(40), 8 * MIB)
    shutil.copy(tmp_path / "stderr.log", tmp_path / "slurm-1.out")
    answer = Logdir(tmp_path).explain()
    (incident,), (snapshot,) = answer.incidents, answer.snapshots
    assert (incident.snapshot, snapshot.copies, snapshot.failed) == (snapshot.id, 4, True)


def test_a_dump_of_another_pool_is_not_joined(tmp_path):
    fail(tmp_path, random_pool(40), 8 * MIB)
    for path in tmp_path.glob("dump*"):
        path.write_bytes(dump_of(random_pool(40, seed=1)))
    assert {(s.origin, s.failed) for s in Logdir(tmp_path).explain().snapshots} == {("dump", False), ("log", True)}


def test_a_storm_of_dumps_is_one_burst(tmp_path):
    for number in range(300):
        (tmp_path / dump_name(EPOCH + number / 30)).write_bytes(dump_of(random_pool(5, number)))
    answer = Logdir(tmp_path).explain()
    assert {snapshot.burst for snapshot in answer.snapshots} == {answer.snapshots[-1].id}
    assert (len(answer.snapshots), answer.incidents) == (300, [])


def test_the_first_failure_comes_first_and_the_odd_rank_is_named(tmp_path):
    for rank in range(12):
        chunks = laid_out([MIB, -255 * MIB] * 4 if rank == 7 else [256 * MIB] * 4)
        fail(tmp_path / f"rank{rank}", chunks, 300 * MIB, EPOCH + (rank - 3) ** 2)
    rows = Logdir(tmp_path).explain().overview
    assert rows[0].run == "rank3"
    assert [row.run for row in rows if row.differs] == ["rank7"]


def test_a_profile_names_the_chunks_and_their_function(demo):
    logdir = Logdir(demo)
    incident = logdir.explain().incidents[0]
    assert sum(owner.bytes for owner in incident.owners) == incident.in_use_bytes
    assert incident.owners[0].name.endswith("Conv2D")
    assert (incident.limit_bytes, incident.rounded) == (128 * MIB, {})
    assert logdir.function_of(incident.owners[0].name, incident.run).op_counts["Conv2D"] == 12


def test_a_profile_of_another_process_names_nothing(demo, tmp_path):
    shutil.copytree(demo / "pinned_holes", tmp_path, dirs_exist_ok=True)
    shutil.copytree(demo / "batch_too_large/plugins", tmp_path / "plugins")
    (incident,) = Logdir(tmp_path).explain().incidents
    assert (incident.owners, incident.trace) == (None, None)
