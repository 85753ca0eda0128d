"""The errors of XLA, which runs all of JAX, and TensorFlow's compiled functions."""

from dataclasses import replace

from ....memory.allocators import bfc
from ....memory.allocators.shortage import Verdict
from ....memory.failures.incident import Buffer, Incident, Program
from ....memory.runtime import Framework, Place, Runtime, with_gaps_filled
from ....memory.sizes import KIB, Amount
from ...allocator_names import runtime_named
from ..dialect import Dialect, Message
from ..phrase import Phrase, Stretch
from ..printed import LOOSE_SIZE, SIZE, amount
from ..statements import Detail, Harmless
from .tensorflow import op_around

DIALECT = Dialect()
message = DIALECT.message

_JAX = Phrase(r"jaxlib|[XJ][la][ax]RuntimeError|pjrt|ValueError: RESOURCE")
_TORCH_XLA = Phrase(r"Bad StatusOr access|xla_util\.cc")
_TENSORFLOW = Phrase(r"function_node|ResourceExhaustedError")
_PROGRAM = Phrase(r"executable_name=\\?'([\w.<>()-]{1,200})")
_TRYING_ALGORITHMS = Phrase(r"algorithm_picker\.cc")
_SIZE = Phrase(rf"(?m:^)[^\S\n]{{0,80}}Size: ({SIZE})")
_TILE_PADDING = Phrase(rf"Extra memory due to padding: ({LOOSE_SIZE})")
_OP_NAME = r'op_name="(?P<op>[^"\[\n]{1,300})\[?(?:(?P<unread>[^"]{0,1500})")?'
_SOURCE = r'source_file="(?P<file>[^"\n]{1,300})" source_line=(?P<line>\d{1,9})'
# A job can print these keys for reasons of its own, so they count only in the buffer's "Operator:" field.
_OPERATOR = Phrase(rf'Operator:(?: op_type="\w{{0,80}}")?(?: {_OP_NAME})?(?: {_SOURCE})?')
# The first release of `run` stored that field without its name, and left out the buffer's label.
_BARE_OPERATOR = Phrase(rf"\n(?:{_OP_NAME})?\s?(?:{_SOURCE})?\nShape:")
_SHAPE = Phrase(
    r"(?:Entry Parameter Subs|S)hape: ((?:\(?[a-z]+\d*\w{0,12}\[[\d,]*\](?:\{[\d,]*(?::[\w(),]{1,40})?\})?\)?(?:, "
    r")?){1,20})"
)
_END_OF_BUFFER = Phrase(r"={5,}")


def framework_around(found: Message) -> Framework | None:
    """Whose exception it is."""
    if _TORCH_XLA.search(found.before):
        return "pytorch"
    if op_around(found) or _TENSORFLOW.search(found.before):
        return "tensorflow"
    return "jax" if _JAX.search(found.before) else None


@message(
    scan_for=("ut of memory", "to allocate"),
    pattern=rf"Out of memory while trying to allocate (?P<size>{SIZE})(?: with allocator (?P<allocator>\w{{1,80}}))?",
)
def program_refused(found: Message) -> Incident:
    allocator, op, framework = found["allocator"] or None, op_around(found), framework_around(found)
    name = _PROGRAM.search(found.after[:400])
    # JAX words its error differently on a CPU, and TensorFlow does not.
    place: Place | None = None if framework == "tensorflow" else "device"
    return Incident(
        runtime=runtime_named(allocator).completed_by(Runtime(framework=framework, place=place)),
        allocator=allocator,
        op=op,
        program=Program(name=name[1] if name else None),
        request=amount(found["size"]).rounded_up(bfc.GRANULE),
    )


@message(scan_for=("ut of memory",), pattern=rf"Out of memory allocating (?P<size>{SIZE})")
def program_refused_on_cpu(found: Message) -> Incident:
    runtime = Runtime(framework=framework_around(found) or "jax", place="host", allocator_kind="system")
    return Incident(runtime=runtime, program=Program(), request=amount(found["size"]))


@message(scan_for=("to allocate",), pattern=rf"Failed to allocate request for {SIZE} \((?P<size>\d{{1,20}}B)\)")
def buffer_refused(found: Message) -> Incident | Harmless:
    if _TRYING_ALGORITHMS.search(found.before):  # The algorithm that needed it is passed over.
        return Harmless(amount(found["size"]))
    runtime = Runtime(framework=framework_around(found), place="device")
    return Incident(runtime=runtime, op=op_around(found), request=amount(found["size"]).rounded_up(bfc.GRANULE))


@message(
    scan_for=("reduce memory use",),
    pattern=rf"Can.t reduce memory use below (?P<negative>-)?(?P<budget>{SIZE})(?: \(-?\d{{1,20}} bytes\))? "
    rf"by rematerialization; only reduced to (?P<need>{SIZE})",
)
def rematerialization_fell_short(found: Message) -> Detail:
    need, budget = amount(found["need"]), amount("0B" if found["negative"] else found["budget"])
    program = Program(need=need, budget=budget)
    stated = Verdict("unknown", f"XLA's compiler put the program's need at {need}, against a budget of {budget}.")

    def add_to(incident: Incident) -> Incident:
        """A request that is far from the program's need is another program's."""
        request = incident.request
        is_its_request = request is None or need.value / 4 <= request.value <= 1.1 * need.value
        return _with_program(incident, program, stated) if is_its_request else incident

    return Detail(add_to, about="next", alone=f"{stated.sentence} That is a warning, and it may still run.")


@message(
    scan_for=("exceeds the base limit",),
    pattern=r"input/output arguments \((?P<size>\d{1,20})\) exceeds the base limit \((?P<budget>\d{1,20})\)",
)
def arguments_over_budget(found: Message) -> Detail:
    program = Program(arguments=amount(found["size"]), budget=amount(found["budget"]))
    warning = f"XLA warns that a program's arguments take {program.arguments} of {program.budget}. It may still run."
    return Detail(lambda incident: _with_program(incident, program), about="next", alone=warning)


def _with_program(incident: Incident, program: Program, stated: Verdict | None = None) -> Incident:
    runtime = incident.runtime
    if runtime.framework == "pytorch" or runtime.allocator_kind not in ("bfc", "stream_ordered", None):
        return incident
    program = with_gaps_filled(program, incident.program or program)
    return replace(incident, program=program, stated=stated or incident.stated)


@message(
    scan_for=("pjrt_", "/jax/_src/"), pattern=r"pjrt_\w{1,40}\.cc|/jax/_src/", stands_alone=False, comes_first=True
)
def jax_is_running(found: Message) -> Detail:
    return _IN_JAX


def _in_jax(incident: Incident) -> Incident:
    is_xla = incident.runtime.allocator_kind in ("bfc", "tpu", "self_reported", "driver", None)
    return incident.with_runtime(Runtime(framework="jax")) if is_xla else incident


_IN_JAX = Detail(_in_jax, about="all")


@message(
    scan_for=("device_put(", "from_pyval("),
    pattern=r"batched_device_put\(|buffer_from_pyval\(",
    stands_alone=False,
    comes_first=True,
)
def array_is_copied_to_device(found: Message) -> Detail:
    """The last frame of the traceback. A copy fails in the same words as a program, and is one array."""
    return Detail(lambda incident: replace(incident, program=None), about="next", within_lines=3)


@message(scan_for=("ut of memory",), pattern=r"Underlying backend ran out of memory trying to instantiate")
def cuda_graph_refused(found: Message) -> Incident:
    return Incident(runtime=Runtime(framework="jax", place="device", allocator_kind="driver"))


@message(scan_for=("Buffer ",), pattern=r"Buffer \d{1,4}:(?=[^\S\n]*(?:Size|\n|$))", reach=8 * KIB, stands_alone=False)
def peak_buffer(found: Message) -> Detail | None:
    size = _SIZE.search(found.after[:300])  # Another thread's line can come between.
    return _buffer(amount(size[1]), found.after) if size else None


@message(
    scan_for=(". Size:",), pattern=rf"\d{{1,3}}\\?\. Size: (?P<size>{LOOSE_SIZE})", reach=8 * KIB, stands_alone=False
)
def largest_allocation_on_tpu(found: Message) -> Detail:
    return _buffer(amount(found["size"]), found.after)


def _buffer(size: Amount, after: Stretch) -> Detail:
    text = after.up_to(_END_OF_BUFFER)
    shape, padding = _SHAPE.search(text), _TILE_PADDING.search(text)
    operator = _OPERATOR.search(text) or (None if "XLA Label" in text else _BARE_OPERATOR.search(text))
    op, file, line = operator.group("op", "file", "line") if operator else (None, None, None)
    buffer = Buffer(
        bytes=size.value,
        shape=shape[1] if shape else None,
        op=op or ("a parameter" if "Entry Parameter" in text else None),
        source=f"{file}:{line}" if file else None,
        padding_bytes=amount(padding[1]).value if padding else None,
    )
    return Detail(lambda incident: replace(incident, buffers=(*incident.buffers, buffer)))
