import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tb_memplugin import Logdir
from tb_memplugin.errors import FormatError
from tb_memplugin.formats.profile.reader import NUMBER_STATS, TEXT_STATS, parse_profile, read_events, read_profile
from tb_memplugin.formats.schemas import message_class
from tb_memplugin.memory.traces.timeline import timeline

XSpace, XEvent = (message_class("xplane", name) for name in ("XSpace", "XEvent"))


@pytest.fixture(scope="module")
def profile(demo):
    return next((demo / "small_batches/8").rglob("*.xplane.pb")).read_bytes()


def plain_loop(data):
    rows = []
    for plane in XSpace.FromString(data).planes:
        for line in plane.lines:
            for event in map(XEvent.FromString, line.events):
                kind = plane.event_metadata[event.metadata_id].name
                if kind not in (b"MemoryAllocation", b"MemoryDeallocation"):
                    continue
                row = dict.fromkeys(NUMBER_STATS, 0) | dict.fromkeys(TEXT_STATS, "")
                for stat in event.stats:
                    name, field = plane.stat_metadata[stat.metadata_id].name.decode(), stat.WhichOneof("value")
                    value = plane.stat_metadata[stat.ref_value].name if field == "ref_value" else getattr(stat, field)
                    if name in TEXT_STATS:
                        row[name] = value.decode() if isinstance(value, bytes) else str(value)
                    elif name in NUMBER_STATS:
                        row[name] = (value + 2**63) % 2**64 - 2**63
                rows.append(
                    (line.timestamp_ns * 1000 + event.offset_ps, row | {"allocates": kind == b"MemoryAllocation"})
                )
    return [row for _, row in sorted(rows, key=lambda pair: pair[0])]


def assert_agrees(data):
    (events, texts, _), rows = read_events(parse_profile(data)), plain_loop(data)
    for name in (*NUMBER_STATS, "allocates"):
        assert events[name].tolist() == [row[name] for row in rows]
    for name in TEXT_STATS:
        assert [texts[number] for number in events[name]] == [row[name] for row in rows]


def edited(profile, change):
    space = XSpace.FromString(profile)
    for plane in space.planes:
        for line in plane.lines:
            line.events[:] = [event.SerializeToString() for event in change(list(map(XEvent.FromString, line.events)))]
    return space.SerializeToString()


def test_the_fast_reader_agrees_with_a_plain_loop(profile):
    assert_agrees(profile)


@given(st.randoms(use_true_random=False))
def test_it_agrees_when_stats_are_missing_or_in_another_order(profile, rng):
    def change(events):
        for event in events[:12]:
            stats = rng.sample(list(event.stats), max(len(event.stats) - rng.randrange(3), 0))
            yield XEvent(metadata_id=event.metadata_id, offset_ps=event.offset_ps, stats=stats)

    assert_agrees(edited(profile, change))


def test_every_moment_adds_up_to_the_allocators_own_total(profile):
    (trace,) = traces_in(profile)
    for moment in range(0, len(trace.in_use), 7):
        snapshot = trace.snapshot(moment)
        assert snapshot.size[snapshot.used].sum() == trace.in_use[moment]


def test_a_capture_from_mid_run_is_marked_and_gets_no_prediction(profile, tmp_path):
    (whole,) = traces_in(profile)
    events = read_events(parse_profile(profile))[0]
    space = XSpace.FromString(profile)
    for line in (line for plane in space.planes for line in plane.lines):
        start = (int(events["ns"][whole.peak - 400]) - line.timestamp_ns) * 1000
        line.events[:] = [row for row in line.events if XEvent.FromString(row).offset_ps >= start]
    (tmp_path / "host.xplane.pb").write_bytes(space.SerializeToString())
    logdir = Logdir(tmp_path)
    (info,) = logdir.timeline().traces
    assert "mid-run" in info.notes[0]
    assert logdir.trace(info.id).holdings(0).by_name()[0].name == "(before the capture)"
    (replay,) = logdir.replay().replays
    assert (replay.smallest_limit_bytes["growth"], replay.confident) == (None, False)
    assert replay.at_least_bytes > 0.9 * info.peak_bytes  # with what was held before the capture
    limits = (info.peak_bytes // 2, 2 * info.peak_bytes - 1, 7 * info.peak_bytes)
    assert [logdir.replay(limit).replays[0].fits["growth"] for limit in limits] == [False, None, True]


@given(st.integers(1, 300), st.sampled_from(["events", "time"]))
def test_no_spike_is_lost_and_the_stack_adds_up(profile, width, axis):
    (trace,) = traces_in(profile)
    drawn = timeline(trace, axis, width=width, stacked=True)
    assert (max(drawn.high), min(drawn.low)) == (trace.in_use.max(), trace.in_use.min())
    assert np.min([layer.bytes for layer in drawn.layers]) >= 0
    assert timeline(trace, start=100, end=100 + width, width=width + 3).moment == list(range(99, 102 + width))


def test_bad_profiles_say_why(profile):
    with pytest.raises(FormatError, match="cut short"):
        traces_in(profile[:-5000])
    with pytest.raises(FormatError, match="no memory events"):
        traces_in(edited(profile, lambda events: []))


def test_a_step_spread_over_threads_is_called_parallel(profile, tmp_path):
    space = XSpace.FromString(profile)
    plane = max(space.planes, key=lambda plane: len(plane.lines))
    for line in list(plane.lines):
        plane.lines.add(timestamp_ns=line.timestamp_ns, events=line.events[::2])
        line.events[:] = line.events[1::2]
    (tmp_path / "host.xplane.pb").write_bytes(space.SerializeToString())
    assert not traces_in(profile)[0].parallel
    assert Logdir(tmp_path).replay().replays[0].sentence.endswith("wait for each other when memory is short.")


def test_the_chips_of_a_tpu_are_separate_traces(profile):
    space = XSpace.FromString(profile)
    plane = next(plane for plane in space.planes if plane.lines)
    ids = {entry.name: number for number, entry in plane.stat_metadata.items()}
    chip = max(ids.values()) + 1
    plane.stat_metadata[chip].name = b"index_on_host"

    def on_two_chips(events):
        for event in events:
            nameless = [stat for stat in event.stats if stat.metadata_id != ids[b"allocator_name"]]
            for number in (0, 1):
                stats = [*nameless, {"metadata_id": chip, "int64_value": number}]
                yield XEvent(metadata_id=event.metadata_id, offset_ps=event.offset_ps, stats=stats)

    (whole,), traces = traces_in(profile), traces_in(edited(space.SerializeToString(), on_two_chips))
    assert [(trace.allocator, trace.runtime.allocator_kind) for trace in traces] == [("TPU:0", "tpu"), ("TPU:1", "tpu")]
    assert all(np.array_equal(trace.in_use, whole.in_use) for trace in traces)


def traces_in(data):
    return [record.trace for record in read_profile(data)]
