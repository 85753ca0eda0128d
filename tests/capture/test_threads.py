"""These depend on the interpreter's insides. `make test-older` runs them again, with another JOB_PYTHON."""

import os
import subprocess
import sys
from pathlib import Path

from support.waiting import PATIENCE

from tb_memplugin.capture import recording

ASKED_AGAIN_WHILE_RUNNING = """
import cProfile, threading
from threads import call_on_main_thread
ran, running, asked = [], threading.Event(), threading.Event()
def first():
    running.set()
    asked.wait()
    (lambda: ran.append("first"))()
def ask():
    call_on_main_thread(first)
    running.wait()
    call_on_main_thread(lambda: ran.append("second"))
    asked.set()
cProfile.Profile().enable()
threading.Thread(target=ask).start()
while len(ran) < 2:
    str(ran)
print(*ran)
"""


def run(code):
    command = [os.environ.get("JOB_PYTHON", sys.executable), "-B", "-c", code]
    return subprocess.run(command, cwd=Path(recording.__file__).parent, stdout=subprocess.PIPE, timeout=PATIENCE)


def test_a_call_that_is_asked_for_during_another_does_not_hang_a_profiled_job():
    assert run(ASKED_AGAIN_WHILE_RUNNING).stdout == b"first second\n"


def test_what_a_call_after_a_return_raises_reaches_the_caller():
    code = """
import sys, time
from threads import call_after_return
def op(): call_after_return(sys._getframe(), lambda: sys.exit(7))
op()
for _ in range(100): time.sleep(0.01)
"""
    assert run(code).returncode == 7


def test_a_call_that_is_asked_for_just_as_another_ends_does_not_hang_a_profiled_job():
    code = """
import cProfile, functools, threading, time
from threads import call_on_main_thread
ran, waiting = [], threading.Lock()
def ask():
    first = [functools.partial(waiting.release)]
    first[0].slow_to_free = [[] for _ in range(2_000_000)]  # So this thread's turn comes at the very end of the call.
    waiting.acquire()
    call_on_main_thread(first.pop())
    waiting.acquire()
    call_on_main_thread(lambda: ran.append("second"))
cProfile.Profile().enable()
threading.Thread(target=ask).start()
while not ran:
    time.sleep(0.05)
"""
    assert run(code).returncode == 0


def test_another_threads_profiler_can_be_stopped():
    code = """
import sys, threading
from threads import stop_profiling_all_threads
sys.setprofile(lambda *_: None)
print(sys.getprofile() is None)
(thread := threading.Thread(target=stop_profiling_all_threads)).start()
thread.join()
print(sys.getprofile() is None)
"""
    assert run(code).stdout == b"False\nTrue\n"


def test_a_profilers_callback_is_told_from_the_job():
    code = """
import sys
from threads import is_inside_tracer
inside = []
sys.setprofile(lambda *_: inside.append(is_inside_tracer()))
outside = is_inside_tracer()
sys.setprofile(None)
print(set(inside), outside)
"""
    assert run(code).stdout == b"{True} False\n"
