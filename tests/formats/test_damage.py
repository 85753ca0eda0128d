import resource

import pytest
from formats.damage import PATTERNS, ask_everything


@pytest.mark.parametrize("kind", PATTERNS)
def test_damaged_files_give_an_answer_or_a_named_problem(kind):
    for seed in range(1, 60):
        ask_everything(kind, seed)


HOSTILE = {
    "a pickle that holds itself": """
data = {"device_traces": [], "segments": []}
data["segments"].append(data); data["device_traces"].append(data["segments"])
write("s.pickle", pickle.dumps(data))""",
    "a pickle that repeats one list a million times over": """
s = torch.segment(0, [512]); s["blocks"] *= 100_000; s["total_size"] *= 100_000
write("s.pickle", pickle.dumps({"device_traces": [], "segments": [s] * 100_000}))""",
    "a pickle that repeats one stack": """
e = torch.event("alloc", 512, addr=0); e["frames"] *= 20_000
write("s.pickle", pickle.dumps({"device_traces": [[e] * 300_000], "segments": []}))""",
    "a pickle with a false length": r"""
write("s.pickle", b"\x80\x04\x8c\x0ddevice_traces\x8e" + (1 << 40).to_bytes(8, "little"))""",
    "a pickle with a huge memo index": r"""write("s.pickle", b"\x80\x04\x8c\x0ddevice_tracesr\xff\xff\xff\x7f.")""",
    "a dump of 3 GiB": """open("dump_GPU_0_bfc.1790000000000000", "wb").truncate(3 << 30)""",
    "a dump with a false length": r"""write("dump_GPU_0_bfc.1790000000000000", b"\n\1a\x1a\xff\xff\xff\xff\x07")""",
    "a dump of too many chunks": r"""write("dump_GPU_0_bfc.1790000000000000", b"\n\1a" + b"\x1a\0" * 21_000_000)""",
    "a record of 3 GiB": """
header = (3 << 30).to_bytes(8, "little")
write("events.out.tfevents.1", header + masked_crc32c(header).to_bytes(4, "little"))
open("events.out.tfevents.1", "ab").truncate((3 << 30) + 16)""",
    "a deeply nested text proto": """write("saved_model.pbtxt", b"meta_graphs { " + b"a { " * 100_000)""",
    "a deeply nested notebook": """write("a.ipynb", b'{"cells": ' + b"[" * 100_000)""",
}


@pytest.mark.parametrize("name", HOSTILE)
def test_input_past_a_limit_is_refused_under_a_cap_on_memory_and_time(python, data, name):
    code = f"""
import os, pickle, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"
sys.path.insert(0, sys.argv[1])
from support import torch
from tensorboard.summary.writer.record_writer import masked_crc32c
from tb_memplugin import Logdir
def write(name, data):
    with open(name, "wb") as file: file.write(data)
{HOSTILE[name]}
logdir = Logdir(".")
logdir.refresh()
print(*(problem.message for problem in logdir.problems()), end="")
"""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    done = python(code, data.parent, preexec_fn=cap)
    assert done.returncode == 0, done.stderr
    assert done.stdout
    assert "It could not be read" not in done.stdout
