import struct
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.events import record, write_events
from support.pools import MIB, dump_of, laid_out
from tensorboard.compat.proto.event_pb2 import Event
from tensorboard.summary.writer.record_writer import RecordWriter, masked_crc32c

from tb_memplugin import DumpWriter, Logdir, MempluginError, dump_summary
from tb_memplugin.formats.events.records import frame

VALUES = st.tuples(
    st.integers(-3, 2**40), st.sampled_from(["a", "ab", "b/c", "损失"]), st.floats(width=32, allow_nan=False)
)


def test_framing_is_tensorboards(tmp_path):
    with (tmp_path / "file").open("wb") as file:
        RecordWriter(file).write(b"payload")
    assert (tmp_path / "file").read_bytes() == frame(b"payload")


@given(st.lists(VALUES, min_size=1))
def test_the_catalogue_and_previews_agree_with_what_was_written(tmp_path_factory, values):
    path = write_events(tmp_path_factory.mktemp("run"), (record(s, tag, simple_value=v) for s, tag, v in values))
    logdir = Logdir(path.parent)
    answer = logdir.series()
    assert {s.tag: s.count for s in answer.series} == Counter(tag for _, tag, _ in values)
    for series in answer.series:
        steps, _, numbers = zip(*(value for value in values if value[1] == series.tag), strict=True)
        assert (series.first_step, series.last_step, series.max_step) == (steps[0], steps[-1], max(steps))
        assert logdir.preview(".", series.tag, len(steps) // 2).preview.value == numbers[len(steps) // 2]
    for rows in (answer.disk.by_hint, answer.disk.by_tag, answer.disk.by_run):
        assert sum(row.bytes for row in rows) == path.stat().st_size


@given(st.integers(0, 18), st.integers(0, 30), st.integers(1, 255))
def test_a_flipped_byte_costs_one_record_and_is_reported_at_its_offset(tmp_path_factory, number, at, flip):
    records = [record(step + 1, "loss", simple_value=step) for step in range(20)]
    damaged = bytearray(records[number])
    damaged[at] ^= flip
    path = write_events(tmp_path_factory.mktemp("run"), [*records[:number], bytes(damaged), *records[number + 1 :]])
    logdir, offset = Logdir(path), path.stat().st_size - sum(map(len, records[number:]))
    assert logdir.line(".", "loss").value == [step for step in range(20) if step != number]
    assert [f"offset {offset}:" in problem.message for problem in logdir.series().problems] == [True]
    assert logdir.series().disk.total_bytes == path.stat().st_size


@pytest.mark.parametrize("length", [10**6, 2**32 - 1, 2**63])
def test_a_false_length_with_a_good_checksum_does_not_hide_later_records(tmp_path, length):
    header = struct.pack("<Q", length)
    write_events(tmp_path, [header + struct.pack("<I", masked_crc32c(header)), record(1, "loss", simple_value=1)])
    answer = Logdir(tmp_path).series()
    assert [series.count for series in answer.series] == [1]
    assert len(answer.problems) == 1


def test_a_spike_survives_in_the_line(tmp_path):
    write_events(
        tmp_path, (record(n, "loss", simple_value={31_337: 99, 5: float("nan")}.get(n, 1)) for n in range(60_000))
    )
    line = Logdir(tmp_path).line(".", "loss", width=50)
    assert len(line.step) <= 250
    assert (line.value[line.step.index(31_337)], line.not_finite, line.count) == (99, 1, 60_000)


def test_every_written_dump_is_kept(tmp_path):
    steps = [1, 1, 1, 2, 3, 2, *range(1000)]
    with DumpWriter(tmp_path) as writer:
        for number, step in enumerate(steps, 1):
            writer.add(dump_of(laid_out([256 * number])), step=step, tag="gpu")
    found = [(s.tag, s.step, s.in_use_bytes) for s in Logdir(tmp_path).explain().snapshots]
    assert found == [("gpu", step, 256 * number) for number, step in enumerate(steps, 1)]


def test_the_stored_format_is_version_1(tmp_path):
    dump = dump_of(laid_out([MIB]))
    (value,) = dump_summary(dump).value
    assert (value.tensor.dtype, value.tensor.tensor_shape.dim[0].size, value.tensor.string_val) == (7, 1, [dump])
    plugin = value.metadata.plugin_data
    assert (plugin.plugin_name, plugin.content, value.metadata.data_class) == ("memplugin", b"\n\x0bmemory_dump", 3)
    write_events(tmp_path, [frame(Event(step=4, summary=dump_summary(dump)).SerializeToString())])
    assert Logdir(tmp_path).series().series[0].routed_by == "type_hint"
    with pytest.raises(MempluginError):
        dump_summary(dump[:-9])


def test_routing_contradictions_and_what_tensorboard_hides(demo, tmp_path):
    logdir = Logdir(demo / "tour")
    series = {s.tag: s for s in logdir.series().series}
    assert (series["hinted/inputs"].type_hint, series["hinted/inputs"].routed_by) == ("histogram", "type_hint")
    assert "needs one number" in series["hinted/rows"].contradiction
    assert logdir.preview("session", "hinted/rows").preview.shape == [16, 4]
    assert [hidden.extent for hidden in series["train/loss"].hidden] == ["part"]
    assert not series["eval/accuracy"].hidden
    double = {"tensor": {"dtype": 2, "double_val": [0.1]}, "metadata": {"plugin_data": {"plugin_name": "scalars"}}}
    write_events(tmp_path, [record(0, "wide", **double)])
    assert "float32" in Logdir(tmp_path).series().series[0].hidden[0].reason


def test_the_model_has_its_constants_retraces_and_stale_watch(demo):
    model = Logdir(demo / "tour").model(batch_size=32)
    assert (model.weights[0].name, model.weights[0].bytes) == ("embedding_table", 256 * 64 * 4)
    assert [(entry.name, len(entry.traces)) for entry in model.retraced] == [("scale", 6)]
    assert {(watch.node_name, watch.in_graph) for watch in model.watches} == {("log", True), ("renamed_since", False)}
    assert next(s for s in model.signatures if s.name == "serving_default").inputs[0].bytes == 32 * 128 * 4
    embed = next(function for function in model.functions if "embed" in function.name)
    assert ["classify" in caller for caller in embed.callers] == [True]


@pytest.mark.parametrize(("newline", "encoding"), [("\r\n", "utf-8-sig"), ("\r", "utf-8"), ("\n", "utf-16")])
def test_a_text_proto_is_read_however_it_was_saved(demo, tmp_path, newline, encoding):
    text = (demo / "tour/session/run_options.pbtxt").read_text()
    (tmp_path / "run_options.txt").write_bytes(text.replace("\n", newline).encode(encoding))
    assert [watch.node_name for watch in Logdir(tmp_path).model().watches] == ["log", "renamed_since"]
