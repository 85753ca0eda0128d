"""The errors of the TPU's compiler and of its run-time allocator. `xla` reads the list of buffers that can follow."""

from dataclasses import replace

from ....memory.allocators.shortage import Verdict
from ....memory.failures.incident import Incident, Program
from ....memory.runtime import Runtime
from ....memory.sizes import KIB, Amount
from ..dialect import Dialect, Message
from ..phrase import Phrase, Stretch
from ..printed import LOOSE_SIZE, amount
from .xla import framework_around

DIALECT = Dialect()
message = DIALECT.message

_ARGUMENTS = Phrase(rf"arguments ({LOOSE_SIZE}|\d{{1,20}}B)")
_PADDED = Phrase(rf"Unpadded \(({LOOSE_SIZE})\) Padded \(({LOOSE_SIZE})\)")
_UTILIZATION = Phrase(rf"HLO temp ({LOOSE_SIZE}) \((\d{{1,3}}\.\d)% utilization")
_SHAPE = Phrase(r"shape = '(\w{1,12}\[[\d,]{0,200}\])")
_SPACE = Phrase(r"space=(\w{1,20})")
_PROGRAM = Phrase(r"loading program '([\w.<>()-]{1,200})'")
_CHIP = Phrase(r"\((\w{1,20}_HBM\d{1,2})\)")


def _does_not_fit(found: Message, space: str, need: Amount, capacity: Amount) -> Incident:
    return Incident(
        runtime=Runtime(
            framework=framework_around(found), vendor="google", place="device", allocator_kind="self_reported"
        ),
        allocator=space,
        request=need,
        limit=capacity,
        program=Program(on_chip=space != "hbm"),
        stated=Verdict(
            "over_limit",
            f"The compiler found that the program needs {need} of {space}, and the chip has {capacity} for it.",
        ),
    )


@message(
    scan_for=("in memory space", "capacity by"),
    pattern=rf"Used (?P<need>{LOOSE_SIZE}) of (?P<capacity>{LOOSE_SIZE}) (?P<space>hbm|[vsc]mem)\b",
    reach=4 * KIB,
)
def program_too_large(found: Message) -> Incident:
    incident = _does_not_fit(found, found["space"], amount(found["need"]), amount(found["capacity"]))
    arguments = _ARGUMENTS.search(found.after)
    program = Program(
        arguments=amount(arguments[1]) if arguments else None,
        tile_padding=_tile_padding(found.after),
        on_chip=found["space"] != "hbm",
    )
    return replace(incident, program=program)


def _tile_padding(text: Stretch) -> Amount | None:
    if sizes := _PADDED.search(text):
        return amount(sizes[2]) - amount(sizes[1])
    used = _UTILIZATION.search(text)  # Older releases give only the share that holds data.
    return Amount.exactly(round(amount(used[1]).value * (1 - float(used[2]) / 100))) if used else None


@message(
    scan_for=("ut of memory",),
    pattern=rf"ut of memory on HBM, the total memory required for HLO temporaries \((?P<need>{LOOSE_SIZE})\) "
    rf"exceeds available HBM \((?P<capacity>{LOOSE_SIZE})\)",
)
def temporaries_too_large(found: Message) -> Incident:
    return _does_not_fit(found, "hbm", amount(found["need"]), amount(found["capacity"]))


@message(
    scan_for=("Scoped allocation",),
    pattern=rf"Scoped allocation with size (?P<need>{LOOSE_SIZE}) and limit (?P<capacity>{LOOSE_SIZE}) "
    r"exceeded scoped (?P<space>\w{1,8}) limit",
)
def kernel_too_large(found: Message) -> Incident:
    return _does_not_fit(found, found["space"], amount(found["need"]), amount(found["capacity"]))


@message(
    scan_for=("would exceed",),
    pattern=r"Allocation \(size=(?P<need>\d{1,20})\) would exceed memory \(size=(?P<capacity>\d{1,20})\)",
)
def buffer_too_large(found: Message) -> Incident:
    shape, space = _SHAPE.search(found.after), _SPACE.search(found.after)
    incident = _does_not_fit(found, space[1] if space else "hbm", amount(found["need"]), amount(found["capacity"]))
    is_one_tensor = incident.allocator == "hbm"
    return replace(incident, shape=shape[1] if shape else None, program=None if is_one_tensor else incident.program)


@message(
    scan_for=("to allocate", "was not possible"),
    pattern=rf"Attempting to (?:allocate|(?P<reserve>reserve)) (?P<size>{LOOSE_SIZE})(?: at the bottom of memory)?\. "
    rf"That was not possible\.(?: There are (?P<free>{LOOSE_SIZE}) free"
    rf"(?:, {LOOSE_SIZE} reserved, and (?P<reservable>{LOOSE_SIZE}) reservable)?)?",
)
def run_time_refusal(found: Message) -> Incident:
    name, chip = _PROGRAM.search(found.before), _CHIP.search(found.after[:40])
    return Incident(
        runtime=Runtime(framework=framework_around(found), vendor="google", place="device", allocator_kind="tpu"),
        allocator=chip[1] if chip else None,
        request=amount(found["size"]),
        device_free=amount(found["free"]) if found["free"] else None,
        largest_free=amount(found["reservable"]) if found["reservable"] else None,
        program=Program(name=name[1] if name else None) if name or found["reserve"] else None,
    )
