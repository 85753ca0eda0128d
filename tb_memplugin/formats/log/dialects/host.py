"""The errors of programs that asked the operating system for RAM, and were refused."""

import math
from dataclasses import replace

from ....dtypes import element_bytes
from ....memory.allocators.shortage import Verdict
from ....memory.failures.incident import Activity, Incident
from ....memory.runtime import Runtime
from ....memory.sizes import LARGEST, MIB, Amount
from ..dialect import Dialect, Message
from ..phrase import Phrase
from ..printed import LOOSE_SIZE, amount
from ..statements import Detail

DIALECT = Dialect()
message = DIALECT.message

_RAM = Runtime(place="host", allocator_kind="system")
_RAM_FOR_PYTORCH = replace(_RAM, framework="pytorch")
_OF_A_DEVICE = Phrase(r"CUDA|GPU|cuda|rmm|out_of_memory")
_NO_MEMORY = Phrase(r"Cannot allocate memory")


@message(
    scan_for=("you tried to allocate",),
    pattern=r"(?:can.t allocate|not enough) memory: you tried to allocate (?:(?P<size>\d{1,20} bytes)|%?\w{1,8}GB)",
)
def pytorch_cpu_allocator(found: Message) -> Incident:
    return Incident(runtime=_RAM_FOR_PYTORCH, request=amount(found["size"]) if found["size"] else None)


@message(
    scan_for=("_call_impl", "run_backward", "optimizer.py"),
    pattern=r"in _call_impl|\.run_backward\(|torch[/\\]optim[/\\]optimizer\.py",
    stands_alone=False,
    comes_first=True,
)
def frame_of_a_step(found: Message) -> Detail:
    return _IN_A_STEP


@message(scan_for=("fetch.py",), pattern=r"_utils[/\\]fetch\.py", stands_alone=False, comes_first=True)
def frame_of_a_data_loader(found: Message) -> Detail:
    """It is printed before the frames of any module that transforms the data, and so overrules them."""
    return _IN_A_LOADER


def _frame_of(activity: Activity, within_lines: int) -> Detail:
    def add_to(incident: Incident) -> Incident:
        is_tensor = incident.runtime.framework == "pytorch" and incident.runtime.allocator_kind == "system"
        return replace(incident, activity=activity) if is_tensor and not incident.activity else incident

    return Detail(add_to, about="next", within_lines=within_lines)


_IN_A_STEP, _IN_A_LOADER = _frame_of("model_step", 20), _frame_of("data_loader", 60)


@message(
    scan_for=("unable to mmap",),
    pattern=r"unable to mmap (?P<size>\d{1,20} bytes)(?: from file <(?P<shared>/torch_)?)?",
)
def pytorch_mapping(found: Message) -> Incident | None:
    if not _NO_MEMORY.search(found.after[:600]):
        return None
    size = amount(found["size"])
    is_one_of_many = found["shared"] and size.value < MIB
    return Incident(runtime=_RAM_FOR_PYTORCH, request=size, activity="mapping_tensors" if is_one_of_many else None)


@message(
    scan_for=("to allocate",),
    pattern=rf"Unable to allocate (?:(?P<size>{LOOSE_SIZE}) for an )?array with shape \((?P<shape>[\d,\s]{{0,400}})\)"
    r"(?: and data type (?P<dtype>[\w<>|]{1,20}))?",
)
def numpy_array(found: Message) -> Incident:
    lengths = [int(length) for length in found["shape"].split(",") if length.strip()]
    each = element_bytes(found["dtype"])
    exact = Amount.exactly(min(math.prod(lengths) * each, LARGEST)) if each else None
    size = amount(found["size"]).narrowed(exact) if found["size"] else exact
    return Incident(runtime=_RAM, request=size, shape=f"{found['dtype']}[{','.join(map(str, lengths))}]")


@message(
    scan_for=("MemoryError",),
    pattern=r"ArrowMemoryError(?:: \w{1,10} of size (?P<size>\d{1,20}) failed)?(?=\s*?(?:\n|$))",
)
def arrow_buffer(found: Message) -> Incident:
    return Incident(runtime=_RAM, request=amount(found["size"]) if found["size"] else None)


@message(
    scan_for=("MemoryError",),
    # Only at the start of a line, where Python prints it. Elsewhere it is source code, or part of another name.
    pattern=r"MemoryError(?<![^\n]MemoryError)(?=:|[^\S\n]*(?:\n|$))",
)
def python_memory_error(found: Message) -> Incident | None:
    return None if _OF_A_DEVICE.search(found.after.first_line) else Incident(runtime=_RAM)


@message(scan_for=("annot allocate",), pattern=r"\[Errno 12\] Cannot allocate memory")
def system_call(found: Message) -> Incident:
    return Incident(runtime=_RAM)


@message(scan_for=("fork",), pattern=r"os\.fork\(\)|fork_exec\(", stands_alone=False, comes_first=True)
def forking(found: Message) -> Detail:
    return Detail(lambda incident: replace(incident, activity="fork"), about="next", within_lines=2)


@message(scan_for=("bad_alloc",), pattern=r"std::bad_alloc")
def cpp_bad_alloc(found: Message) -> Incident:
    if _OF_A_DEVICE.search(found.after.first_line):
        return Incident(runtime=Runtime(vendor="nvidia", place="device", allocator_kind="driver"))
    sentence = (
        "C++ code was refused RAM. That suggests too little of it, but libraries whose versions do not match fail "
        "this way too, by asking for an absurd size."
    )
    return Incident(runtime=_RAM, stated=Verdict("unknown", sentence))


@message(scan_for=("WinError 1455", "<1455>"), pattern=r"\[WinError 1455\]|error code: <1455>")
def paging_file_full(found: Message) -> Incident:
    verdict = Verdict(
        "exhaustion", "Windows had promised all of its RAM and its paging file, and could promise no more."
    )
    return Incident(runtime=replace(_RAM, supervisor="windows"), stated=verdict)
