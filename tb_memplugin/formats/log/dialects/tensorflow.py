"""TensorFlow's exceptions."""

import math
from dataclasses import replace

from ....dtypes import element_bytes
from ....memory.allocators import bfc
from ....memory.failures.incident import Incident
from ....memory.runtime import Runtime
from ....memory.sizes import KIB, LARGEST, Amount
from ...allocator_names import runtime_named
from ..dialect import Dialect, Message
from ..phrase import Phrase
from ..statements import Detail

DIALECT = Dialect()
message = DIALECT.message

_EAGER_OP = Phrase(r"__wrapped__([A-Za-z0-9]+?)_")
_NAMED_OP = Phrase(r"\[\[(?:\{\{)?[Nn]ode:? ([\w./-]{1,300})|\[Op:(\w{1,300})\]")
_IN_PIPELINE = Phrase(r"IteratorGetNext(?=[_\]])|iterator: Iterator::")
_TO_DEVICE = Phrase(r"Failed copying input tensor|run _EagerConst")
_ON_GPU = Phrase(r"device:GPU:")
_EXHAUSTED = Phrase(r"(?i:resource.?exhausted)")
_C_TYPES = {"half": "float16", "float": "float32", "double": "float64"}


def op_around(found: Message) -> str | None:
    """The op that TensorFlow names after an error or, in eager mode, before it."""
    if named := _NAMED_OP.search(found.after[:600]):
        return named[1] or named[2]
    eager = _EAGER_OP.search(found.before)
    return eager[1] if eager else None


@message(
    scan_for=("OOM when",),
    pattern=r"OOM when allocating tensor (?:with|of) shape\s*\[(?P<shape>[\d,\s]{0,400})\]"
    r"(?: and type (?P<dtype>\w{1,20})(?=\W))?(?: on /\S{1,200})?"
    r"(?: by allocator (?P<allocator>Simple allocator|\w{1,80}))?",
    reach=KIB,
)
def tensor_does_not_fit(found: Message) -> Incident:
    allocator, dtype = " ".join(found["allocator"].split()) or None, found["dtype"]
    dimensions = "".join(found["shape"].split())
    elements = math.prod(int(length) for length in dimensions.split(",") if length)
    each = element_bytes(_C_TYPES.get(dtype, dtype))
    in_pipeline = _IN_PIPELINE.search(found.before) or _IN_PIPELINE.search(found.after[:600])
    return Incident(
        runtime=replace(runtime_named(allocator), framework="tensorflow"),
        allocator=allocator,
        op=op_around(found),
        activity="input_pipeline" if in_pipeline else None,
        shape=f"{dtype}[{dimensions}]",
        request=Amount.exactly(min(elements * each, LARGEST)).rounded_up(bfc.GRANULE) if each else None,
    )


@message(scan_for=("Dst tensor",), pattern=r"Dst tensor is not initialized")
def copy_has_no_destination(found: Message) -> Incident:
    """It never says so, but the device had no memory for the copy."""
    return Incident(
        runtime=Runtime(framework="tensorflow", place="device"),
        op=op_around(found),
        activity="input_copy" if _TO_DEVICE.search(found.before) else None,
    )


@message(scan_for=("to allocate",), pattern=r"failed to allocate memory(?= \[Op:|\s*\n)")
def op_got_no_memory(found: Message) -> Incident | None:
    op = op_around(found)
    if not (op or _EXHAUSTED.search(found.before)):  # Any program could say these words.
        return None
    return Incident(
        runtime=Runtime(framework="tensorflow", place="device" if _ON_GPU.search(found.before) else None), op=op
    )


@message(scan_for=("shuffle buffer",), pattern=r"Filling up shuffle buffer", stands_alone=False, comes_first=True)
def shuffle_buffer_fills(found: Message) -> Detail:
    """Healthy jobs print it too, so it counts only right before a failure in RAM."""
    return Detail(
        lambda incident: replace(incident, activity="input_pipeline") if incident.runtime.place == "host" else incident,
        about="next",
        within_lines=4,
    )
