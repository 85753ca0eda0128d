"""Against moto's S3 server on loopback, with dummy credentials."""

import itertools
import logging
import threading
from collections import Counter

import boto3
import fsspec
import pytest
import s3fs
from moto.server import DomainDispatcherApplication, create_backend_app
from support.bfc import bfc_environment
from support.events import record, write_events
from support.pools import EPOCH, dump_name, dump_of, laid_out
from tensorboard.compat.proto import event_pb2
from werkzeug.serving import make_server
from werkzeug.wrappers import Response

from tb_memplugin import Logdir
from tb_memplugin.capture.events import LARGEST_PART, EventFile


class Bucket:
    """Stands in front of the server: counts downloads and uploaded bytes, and can deny them or hang up."""

    def __init__(self):
        self.app = DomainDispatcherApplication(create_backend_app)
        self.downloads, self.fault, self.lock = [], None, threading.Lock()
        self.uploaded, self.on_download = 0, lambda: None

    def __call__(self, environ, start_response):
        download = environ["REQUEST_METHOD"] == "GET" and environ["PATH_INFO"].count("/") > 1
        if self.fault == "denied":
            body = "<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>"
            return Response(body, 403)(environ, start_response)
        if self.fault == "down" or (self.fault == "dropped" and download):
            environ["werkzeug.socket"].shutdown(2)
            return Response()(environ, start_response)
        self.downloads += [(environ["PATH_INFO"], environ.get("HTTP_RANGE"))] * download
        self.uploaded += int(environ.get("CONTENT_LENGTH") or 0)
        if download:
            self.on_download()
        with self.lock:
            return list(self.app(environ, start_response))


@pytest.fixture
def bucket(monkeypatch, tmp_path, request):
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    bucket = Bucket()
    server = make_server("127.0.0.1", 0, bucket, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    endpoint = f"http://127.0.0.1:{server.port}"
    settings = {
        "ACCESS_KEY_ID": "dummy",
        "SECRET_ACCESS_KEY": "dummy",
        "EC2_METADATA_DISABLED": "true",
        "MAX_ATTEMPTS": "1",
    }
    for name, value in (settings | {"ENDPOINT_URL": endpoint, "DEFAULT_REGION": "us-east-1"}).items():
        monkeypatch.setenv(f"AWS_{name}", value)
    monkeypatch.setitem(fsspec.config.conf, "s3", {"endpoint_url": endpoint})
    monkeypatch.setattr(s3fs.S3FileSystem, "retries", 1)
    client, name = boto3.client("s3", endpoint_url=endpoint), f"logs-{server.port}"
    client.create_bucket(Bucket=name)
    bucket.url = f"s3://{name}/job"
    bucket.put = lambda key, data: client.put_object(Bucket=name, Key=f"job/{key}", Body=data)
    yield bucket
    server.shutdown()


def upload(bucket, folder):
    for path in folder.rglob("*"):
        if path.is_file():
            bucket.put(path.relative_to(folder), path.read_bytes())


def test_a_bucket_gives_the_same_answers_and_nothing_is_downloaded_twice(bucket, demo):
    upload(bucket, demo)
    numbers, second_began, overlapped = itertools.count(), threading.Event(), []

    def hold_the_first_until_the_second():
        if next(numbers):
            second_began.set()
        else:
            overlapped.append(second_began.wait(30))

    bucket.on_download = hold_the_first_until_the_second
    remote, local = Logdir(bucket.url), Logdir(demo)
    for question in ("explain", "timeline", "series", "model"):
        assert getattr(remote, question)() == getattr(local, question)()
    assert remote.preview("tour/summaries", "samples/caption") == local.preview("tour/summaries", "samples/caption")
    remote.refresh()
    assert max(Counter(bucket.downloads).values()) == 1
    assert overlapped == [True]


def test_a_listing_of_several_pages_is_read_to_its_end(bucket):
    for number in range(1050):
        bucket.put(f"a/{number}.jpg", b"")
    bucket.put(f"z/{dump_name(EPOCH)}", dump_of(laid_out([256])))
    assert [snapshot.run for snapshot in Logdir(bucket.url).explain().snapshots] == ["z"]
    assert len(bucket.downloads) == 1


def test_a_grown_file_is_fetched_in_ranges_from_where_it_ended(bucket, tmp_path):
    image = {"encoded_image_string": b"\x89PNG" * 50_000}
    path = write_events(tmp_path, (record(step, "image", image=image) for step in range(60)))
    upload(bucket, tmp_path)
    logdir = Logdir(bucket.url)
    assert logdir.series().series[0].count == 60
    bucket.put(path.name, path.read_bytes() + record(60, "image", image=image))
    bucket.downloads.clear()
    logdir.refresh()
    assert logdir.series().series[0].count == 61
    assert 0 < len(bucket.downloads) <= 3
    assert all(asked for _, asked in bucket.downloads)


@pytest.mark.parametrize(
    ("fault", "message"), [("denied", "Access is denied"), ("dropped", "not be reached"), ("down", "not be reached")]
)
def test_a_fault_is_named_and_a_reload_recovers(bucket, demo, fault, message):
    upload(bucket, demo / "leak")
    logdir, bucket.fault = Logdir(bucket.url), fault
    assert message in logdir.explain().problems[0].message
    bucket.fault = None
    logdir.refresh()
    assert (len(logdir.explain().incidents), len(logdir.explain().snapshots), logdir.problems()) == (1, 14, [])


def test_an_outage_keeps_what_was_read(bucket, demo):
    upload(bucket, demo / "pinned_holes")
    logdir = Logdir(bucket.url)
    logdir.refresh()
    bucket.fault = "down"
    logdir.refresh()
    assert (len(logdir.explain().incidents), len(logdir.problems())) == (1, 1)


def test_a_missing_driver_gets_its_install_line(python):
    code = "import sys; sys.modules['gcsfs'] = None; from tb_memplugin.cli import main; main()"
    done = python(code, "explain", "gs://bucket/logs")
    assert (done.returncode, "pip install gcsfs" in done.stderr) == (2, True)


def test_a_killed_writer_has_lost_nothing(bucket, python):
    code = f"""
import os
from tb_memplugin import DumpWriter
writer = DumpWriter({bucket.url!r})
for step in range(40):
    writer.add({dump_of(laid_out([256]))!r}, step)
os.kill(os.getpid(), 9)
"""
    assert python(code).returncode == -9
    answer = Logdir(bucket.url).explain()
    assert ([snapshot.step for snapshot in answer.snapshots], answer.problems) == (list(range(40)), [])


def test_a_killed_job_keeps_what_the_callback_has_flushed(bucket, python):
    code = f"""
import os, time
from tb_memplugin import Logdir, MemoryCallback
watcher = MemoryCallback({bucket.url!r})
watcher.on_train_begin()
for step in range(5):
    watcher.on_train_batch_end(step)
deadline = time.monotonic() + 30
while sum(each.count for each in Logdir({bucket.url!r}).series().series) < 10 and time.monotonic() < deadline:
    time.sleep(0.2)
os.kill(os.getpid(), 9)
"""
    assert python(code, env=bfc_environment()).returncode == -9
    assert [series.count for series in Logdir(bucket.url).series().series] == [5, 5]


def scalar(step):
    event = event_pb2.Event(wall_time=EPOCH, step=step)
    event.summary.value.add(tag="loss", simple_value=step)
    return event


def test_tensorboard_and_we_follow_a_writer_while_it_goes_on(bucket, python):
    code = f"""
import sys
sys.modules["tensorflow"] = None  # Its own S3 support is a separate package. TensorBoard's needs only boto3.
import os
os.environ["S3_ENDPOINT"] = os.environ["AWS_ENDPOINT_URL"]
from tensorboard.backend.event_processing.plugin_event_accumulator import EventAccumulator
from tensorboard.compat.proto.event_pb2 import Event
from tb_memplugin import Logdir
from tb_memplugin.capture.events import EventFile
file, theirs, ours = EventFile({bucket.url!r}), EventAccumulator({bucket.url!r}), Logdir({bucket.url!r})
for step in range(60):
    file.write([Event(wall_time=1, step=step, summary={{"value": [{{"tag": "loss", "simple_value": 1}}]}})])
    if step % 7 == 3:
        ours.refresh()
        print(step + 1, len(theirs.Reload().Tensors("loss")), ours.series().series[0].count)
"""
    done = python(code)
    assert done.stdout.splitlines() == [f"{count} {count} {count}" for count in range(4, 61, 7)], done.stderr


def test_many_writes_make_few_objects_and_no_quadratic_upload(bucket):
    file = EventFile(bucket.url)
    for step in range(300):
        file.write([scalar(step)])
        file.write([])
    sizes = fsspec.filesystem("s3").du(bucket.url, total=False)
    assert (len(sizes), Logdir(bucket.url).series().series[0].count) == (14, 300)
    assert bucket.uploaded < 15 * sum(sizes.values())


def test_large_writes_are_not_uploaded_again(bucket):
    file = EventFile(bucket.url)
    for step in range(4):
        file.write([event_pb2.Event(step=step, graph_def=bytes(LARGEST_PART))])
    assert bucket.uploaded < 4.1 * LARGEST_PART


@pytest.mark.parametrize("fault", ["denied", "down"])
def test_a_write_that_fails_says_so_and_can_be_made_again(bucket, fault):
    file = EventFile(bucket.url)
    file.write([scalar(0)])
    bucket.fault = fault
    with pytest.raises(OSError, match=r"Denied|could not be uploaded"):
        file.write([scalar(1)])
    bucket.fault = None
    file.write([scalar(1)])
    assert Logdir(bucket.url).series().series[0].count == 2
