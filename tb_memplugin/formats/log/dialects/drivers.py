"""The errors of a device's driver and libraries, when they are refused memory for themselves."""

from dataclasses import replace

from ....memory.allocators.shortage import Verdict
from ....memory.failures.incident import Incident
from ....memory.runtime import Framework, Runtime, Settings, Vendor
from ..dialect import Dialect, Message
from ..phrase import Phrase
from ..printed import amount
from ..statements import Detail

DIALECT = Dialect()
message = DIALECT.message

_PYTORCH_ERROR = Phrase(r"(?:Runtime|Accelerator|OutOfMemory|DistBackend)Error")
_BACKS_OFF = Phrase(r"(?:bytes\)(?: from device)?:|RESOURCE_EXHAUSTED: :)(?=\s*(?:$|CUDA_|HIP_))")
_ON_HOST = Phrase(r"bytes on host")
_RAISED = Phrase(
    r"\w{0,30}Error(?=[:(])|RESOURCE_EXHAUSTED|INTERNAL|failed call to \w{1,30}|[Ff]ailed to (?:load|launch|create)"
)
_LIBRARIES = {"CUBLAS": "cuBLAS", "CUDNN": "cuDNN", "CUSOLVER": "cuSOLVER", "CUSPARSE": "cuSPARSE", "CUFFT": "cuFFT"}


def _refused(vendor: Vendor | None, framework: Framework | None, asker: str | None = None, size: str = "") -> Incident:
    runtime = Runtime(framework=framework, vendor=vendor, place="device", allocator_kind="driver")
    return Incident(runtime=runtime, op=asker, request=amount(size) if size else None)


@message(
    scan_for=("error: out of memory", "(2) : out of memory", "]: out of memory", "Messsage: out of memory"),
    pattern=r"(?:(?:CUDA|(?P<hip>HIP))(?: driver| runtime)? error:|(?:cuda|(?P<old_hip>hip)) runtime error \(2\) :"
    r"|(?P<triton>Triton) Error \[(?:CUDA|(?P<triton_hip>HIP))\]:(?: Code: 2, Messsage:)?) out of memory",
)
def runtime_refused(found: Message) -> Incident:
    is_amd = found["hip"] or found["old_hip"] or found["triton_hip"]
    return _refused("amd" if is_amd else "nvidia", "pytorch", found["triton"] or None)


@message(
    scan_for=("ALLOC_FAILED",),
    pattern=r"(?P<library>CU(?:BLAS|DNN|SOLVER|SPARSE|FFT)|HIP(?:BLAS|SOLVER|SPARSE|FFT))_(?:STATUS_)?ALLOC_FAILED",
)
def library_refused(found: Message) -> Incident:
    library = found["library"]
    is_pytorch = _PYTORCH_ERROR.search(found.before) or "CUDA error:" in found.before[-20:]
    name = _LIBRARIES.get(library) or library.replace("HIP", "hip")
    return _refused("amd" if library.startswith("HIP") else "nvidia", "pytorch" if is_pytorch else None, name)


@message(scan_for=("'out of memory'",), pattern=r"(?:Cuda|CUDA|(?P<hip>HIP)) failure:? (?:\d{1,3} )?'out of memory'")
def nccl_refused(found: Message) -> Incident:
    return _refused("amd", None, "RCCL") if found["hip"] else _refused("nvidia", None, "NCCL")


@message(scan_for=("CUDA calloc",), pattern=r"Failed to CUDA calloc(?: async)? (?P<size>\d{1,20} bytes)")
def nccl_buffer_refused(found: Message) -> Incident:
    return _refused(None, None, "NCCL", found["size"])


@message(
    scan_for=("OUT_OF_ME", "OutOfMemory"),
    pattern=r"(?:CUDA_ERROR_OUT_OF_MEMORY|(?P<hip>HIP_ERROR_OutOfMemory|hipErrorOutOfMemory))",
    is_aside=True,
)
def driver_status(found: Message) -> Incident | Detail | None:
    """TensorFlow and XLA log it each time that their pool asks for too much, and then ask for less."""
    vendor: Vendor = "amd" if found["hip"] else "nvidia"
    line = found.before.last_line or found.before
    if _BACKS_OFF.search(found.before[-160:]):
        return _BACKED_OFF[vendor]
    if _ON_HOST.search(line) or not _RAISED.search(line):
        return None
    return _refused(vendor, None)


def _made_by(vendor: Vendor, alone: str | None = None) -> Detail:
    def add_to(incident: Incident) -> Incident:
        return incident.with_runtime(Runtime(vendor=vendor)) if incident.runtime.may_be_device else incident

    return Detail(add_to, about="all", alone=alone)


_LESS_THAN_WANTED = (
    "The driver refused a pool the size that it first asked for, so something else holds much of the device. The "
    "allocator then asks for less, and the job may go on."
)
_VENDORS: tuple[Vendor, ...] = ("nvidia", "amd")
_BACKED_OFF = {vendor: _made_by(vendor, _LESS_THAN_WANTED) for vendor in _VENDORS}
_ON_AMD = _made_by("amd")


@message(scan_for=("rocm_", "ROCm"), pattern=r"rocm_\w{1,30}\.cc|ROCm", stands_alone=False, comes_first=True)
def rocm_is_running(found: Message) -> Detail:
    return _ON_AMD


@message(scan_for=("OutOfMemory",), pattern=r"kIOGPUCommandBufferCallbackErrorOutOfMemory")
def metal_refused(found: Message) -> Incident:
    return _refused("apple", None)


@message(scan_for=("pinned host memory",), pattern=r"could not allocate pinned host memory of size: (?P<size>\d{1,20})")
def pinned_memory_refused(found: Message) -> Incident:
    """It is printed again for each smaller size that is tried, so the size is left out and they count as one."""
    return Incident(
        runtime=Runtime(place="host", allocator_kind="driver", settings=Settings(pinned=True)),
        stated=Verdict(
            "unknown",
            f"The driver refused {amount(found['size'])} of pinned RAM. The allocator then asks for less, so the job "
            "may have gone on.",
        ),
    )


@message(scan_for=("pin_memory",), pattern=r"pin_memory(?:=True|\()", stands_alone=False, comes_first=True)
def pinning(found: Message) -> Detail:
    """In the last frame of a traceback, it shows that the driver was asked for RAM."""

    def add_to(incident: Incident) -> Incident:
        if incident.runtime.allocator_kind != "driver" or incident.op:
            return incident
        return replace(incident, runtime=replace(incident.runtime, place="host", settings=Settings(pinned=True)))

    return Detail(add_to, about="next", within_lines=2)


@message(scan_for=("capture_end",), pattern=r"capture_end\(\)", stands_alone=False, comes_first=True)
def capturing_a_graph(found: Message) -> Detail:
    return Detail(lambda incident: replace(incident, activity="graph_capture"), about="next", within_lines=4)
