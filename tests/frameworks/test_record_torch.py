"""Recording PyTorch. Its GPU calls are made against a stand-in."""

import gzip
import json
import os
import pickle

import pytest
from support import torch as made_up

from tb_memplugin import Logdir

MODEL = """
import os, sys, time, torch
def train(steps):
    model = torch.nn.Sequential(torch.nn.Linear(64, 1000), torch.nn.ReLU())
    for _ in range(steps):
        model(torch.ones(7, 64)).sum().backward()
"""
OUTPUT_BYTES = 7 * 1000 * 4
STAND_IN = """
import pickle, torch
observers, history = [], []
torch._C._cuda_isHistoryEnabled = lambda: bool(history and history[-1][0])
torch._C._cuda_record_memory_history = lambda *arguments: history.append(arguments)
torch._C._cuda_attach_out_of_memory_observer = observers.append
snapshot = pickle.load(open("made_up.pickle", "rb"))
torch._C._cuda_memorySnapshot = lambda *_: pickle.loads(pickle.dumps(snapshot))
def add(action, size, **fields):
    (events,) = snapshot["device_traces"]
    events.append(dict(action=action, size=size, stream=0, frames=[], time_us=10**15 + len(events), **fields))
def go_on():
    for action in "alloc", "free_requested", "free_completed":
        add(action, 512, addr=512)
def initialise():
    torch.cuda._initialized = True
    for call, _ in torch.cuda._queued_calls:
        if call.__module__.endswith("lifetime"):
            call()
def fail():
    add("oom", 1 << 30, device_free=0)
    for observer in observers:
        observer(0, 1 << 30, 1 << 30, 0)
"""


def traces(folder):
    paths = sorted(folder.rglob("*.pt.trace.json.gz"))
    return [json.loads(gzip.decompress(path.read_bytes()))["traceEvents"] for path in paths]


def owners(events, size):
    """The names of the spans around each allocation of this size."""
    times = [event["ts"] for event in events if event["name"] == "[memory]" and event["args"]["Bytes"] == size]
    return [{e["name"] for e in events if e["ph"] == "X" and e["ts"] <= ts <= e["ts"] + e["dur"]} for ts in times]


def test_a_failure_after_a_slow_start_has_ops_modules_and_stacks(recorded, tmp_path):
    script = """
import decimal, time
end = time.time() + 2
while time.time() < end:
    abs(1)
train(1)
time.sleep(1)
train(1)
print("torch._dynamo" in sys.modules, "tensorflow" in sys.modules, "KINETO_LOG_LEVEL" in os.environ)
torch.empty(1 << 45)
"""
    done = recorded(MODEL + script, code=1)
    assert (done.stdout, done.stderr.startswith("Traceback")) == ("False False False\n", True)
    (events,) = traces(tmp_path)
    products = [names for names in owners(events, OUTPUT_BYTES) if "aten::addmm" in names]
    assert len(products) == 2
    assert {"nn.Module: Linear_0", "train.py(3): train"} <= products[-1]
    assert [event["args"]["Bytes"] for event in events if event["name"] == "[OutOfMemory]"] == [4 << 45]


def test_the_op_right_after_a_slow_backward_pass_has_its_module(recorded, tmp_path):
    script = """
def wait(gradient):
    for _ in range(80):
        time.sleep(0.01)
model, batch = torch.nn.Linear(64, 1000), torch.ones(7, 64)
(loss := torch.ones(1, requires_grad=True).sum()).register_hook(wait)
loss.backward()
model(batch)
"""
    recorded(MODEL + script)
    (events,) = traces(tmp_path)
    (product,) = owners(events, OUTPUT_BYTES)
    assert any(name.startswith("nn.Module: Linear") for name in product)


def test_a_stretch_does_not_end_while_the_profiler_itself_runs_python(recorded):
    script = """
import signal
def slow_hash(tensor):  # The profiler looks up an optimizer's state.
    for _ in range(50 * (sys._getframe(1).f_code.co_name == "_optimizer_step_code")):
        time.sleep(0.01)
    return id(tensor)
optimizer = torch.optim.SGD([torch.ones(1, requires_grad=True)])
torch.Tensor.__hash__ = slow_hash
signal.alarm(120)
optimizer.step()
print("done")
"""
    assert recorded(MODEL + script).stdout == "done\n"


def test_a_job_that_is_killed_leaves_its_trace(recorded, tmp_path):
    script = f"""
import glob, gzip
train(1)
def stored():
    return b"".join(gzip.decompress(open(path, "rb").read()) for path in glob.glob("logs/*/*.gz"))
while b'"Bytes":{OUTPUT_BYTES},' not in stored():
    time.sleep(0.1)
os.kill(os.getpid(), 9)
"""
    recorded(MODEL + script, code=-9)
    assert owners(traces(tmp_path)[0], OUTPUT_BYTES)


@pytest.mark.parametrize("method", ["fork", "forkserver", "spawn"])
def test_children_are_recorded_and_data_loaders_are_not(recorded, tmp_path, method):
    script = """
class Data(torch.utils.data.Dataset):
    def __len__(self): return 4
    def __getitem__(self, index): return torch.ones(5) * torch.autograd._profiler_enabled()
if __name__ == "__main__":
    print(sum(torch.utils.data.DataLoader(Data(), num_workers=1, multiprocessing_context=sys.argv[1])).sum().item())
    (child := torch.multiprocessing.get_context(sys.argv[1]).Process(target=train, args=(1,))).start()
    child.join()
    sys.exit(3)
"""
    done = recorded(MODEL + script, method, code=3)
    assert (done.stdout, "Recording" in done.stderr) == ("0.0\n", False)
    assert sorted(bool(owners(events, OUTPUT_BYTES)) for events in traces(tmp_path)) == [False, True]


def test_each_rank_of_torchrun_has_its_folder(recorded, tmp_path):
    launcher = "-m torch.distributed.run --nproc-per-node 2 --rdzv-backend c10d --rdzv-endpoint 127.0.0.1:0"
    recorded(MODEL + "train(1)", launcher=[*launcher.split(), "--local-addr", "127.0.0.1"])
    assert sorted(path.parent.name for path in tmp_path.rglob("*.gz")) == ["rank0", "rank1"]


def test_it_stops_at_its_bound(recorded, tmp_path):
    script = "train(5000); print(torch.autograd._profiler_enabled(), sys.getprofile())"
    done = recorded(MODEL + script, env=os.environ | {"TB_MEMPLUGIN_RECORD_MIB": "0.25"})
    assert (done.stdout, "at its bound of 0.25 MiB" in done.stderr) == ("False None\n", True)
    assert 0 < len(owners(traces(tmp_path)[0], 7 * 64 * 4)) < 5000


def test_the_jobs_own_profilers_work(recorded, tmp_path):
    script = """
import cProfile
with cProfile.Profile() as calls:
    for _ in range(10): time.sleep(0.1)
    train(1)
with torch.autograd.profiler.profile(use_kineto=True) as theirs:
    train(2)
print(sum(getattr(entry.code, "co_name", "") == "train" for entry in calls.getstats()))
print(sum(event.name == "aten::addmm" for event in theirs.function_events))
"""
    done = recorded(MODEL + script)
    assert (done.stdout, "a profiler of its own" in done.stderr) == ("1\n2\n", True)
    assert len(owners(traces(tmp_path)[0], 7 * 64 * 4)) == 1


def test_so_does_one_on_another_thread_while_the_main_thread_waits(recorded):
    script = """
import threading
def profile():
    with torch.profiler.profile() as theirs:
        train(2)
    print(sum(event.name == "aten::addmm" for event in theirs.events()))
(thread := threading.Thread(target=profile)).start()
thread.join()
for _ in range(10): time.sleep(0.1)
print(torch.autograd._profiler_enabled())
"""
    assert recorded(MODEL + script).stdout == "2\nFalse\n"


def test_a_busy_thread_is_not_traced_while_the_main_thread_waits(recorded):
    script = """
import threading
def work():
    go.wait()
    end = time.time() + 30
    while sys.getprofile() and time.time() < end: pass
    print(sys.getprofile())
go = threading.Event()
(thread := threading.Thread(target=work)).start()
import colorsys  # A new stretch begins, and takes in the thread.
print(sys.getprofile() is not None)
go.set()
thread.join()
train(1)
"""
    assert recorded(MODEL + script).stdout == "True\nNone\n"


def test_what_the_jobs_signal_handler_raises_reaches_the_job(recorded):
    script = """
import signal
def give_up(number, frame):
    if frame.f_code.co_filename.endswith("torch_trace.py"):
        signal.setitimer(signal.ITIMER_REAL, 0)
        raise TimeoutError
signal.signal(signal.SIGALRM, give_up)
signal.setitimer(signal.ITIMER_REAL, 0.002, 0.002)
try:
    train(20_000)
except TimeoutError:
    print("caught")
"""
    assert recorded(MODEL + script).stdout == "caught\n"


def test_record_keeps_to_its_block(python, tmp_path):
    script = 'import tb_memplugin\ntrain(1)\nwith tb_memplugin.record("logs"): train(2)\ntrain(1)'
    assert python(MODEL + script, env=os.environ | {"RANK": "1"}).returncode == 0
    (events,) = traces(tmp_path / "logs/rank1")
    assert len(owners(events, 7 * 64 * 4)) == 2


@pytest.fixture
def stand_in(tmp_path):
    (tmp_path / "made_up.pickle").write_bytes(pickle.dumps(made_up.training(50)))
    (tmp_path / "stand_in.py").write_text(STAND_IN)


@pytest.mark.parametrize(("then", "files"), [("pass", 1), ("go_on()", 2)])
def test_on_a_gpu_there_is_a_snapshot_at_the_failure_and_at_the_end(recorded, stand_in, tmp_path, then, files):
    script = """
from stand_in import *
print(history, observers)
initialise()
print(history[0][:4])
fail()
"""
    assert recorded(script + then).stdout == "[] []\n('all', 'all', 'python', 104857)\n"
    assert len(list(tmp_path.glob("logs/*/snapshot-*.pickle"))) == files
    (incident,) = Logdir(tmp_path / "logs").explain().incidents
    assert (incident.request_bytes, bool(incident.owners)) == (1 << 30, True)


@pytest.mark.parametrize(("before", "inside"), [(0, 0), (1, 0), (0, 1)])
def test_record_on_a_gpu_ends_only_its_own_history_and_bounds_its_files(python, stand_in, tmp_path, before, inside):
    script = f"""
from stand_in import *
import tb_memplugin
initialise()
if {before}: torch.cuda.memory._record_memory_history()
with tb_memplugin.record("logs"):
    if {inside}: torch.cuda.memory._record_memory_history()
    for _ in range(50): fail()
    go_on()
fail()
print(torch._C._cuda_isHistoryEnabled())
"""
    assert python(script).stdout == f"{bool(before or inside)}\n"
    assert len(list(tmp_path.glob("logs/*.pickle"))) == 6


@pytest.mark.parametrize(
    ("method", "end", "labels"),
    [
        ("fork", "os.kill(os.getpid(), 9)", ["growing workers"]),
        ("forkserver", "os.kill(os.getpid(), 9)", ["growing workers"]),
        ("forkserver", "ctypes.string_at(0)", []),
    ],
)
def test_a_data_loaders_worker_that_grows_and_is_killed_is_blamed(recorded, tmp_path, method, end, labels):
    script = f"""
import ctypes, resource
class Data(torch.utils.data.IterableDataset):
    def __iter__(self):
        kept = []
        for _ in range(60):
            kept.append(b"x" * (8 << 20))
            yield time.sleep(0.1) or 0
        {end}
if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    list(torch.utils.data.DataLoader(Data(), num_workers=1, multiprocessing_context="{method}"))
"""
    assert "DataLoader worker (pid" in recorded(MODEL + script, code=1).stderr
    assert [incident.label for incident in Logdir(tmp_path / "logs").explain().incidents] == labels
