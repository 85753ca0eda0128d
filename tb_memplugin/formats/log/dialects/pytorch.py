"""The errors of PyTorch's allocators."""

from dataclasses import replace
from functools import reduce
from typing import Any, Literal

from ....memory.allocators.shortage import Verdict
from ....memory.failures.incident import Incident
from ....memory.runtime import AllocatorKind, Runtime, Settings, Vendor
from ....memory.sizes import KIB, LARGEST, Amount
from ..dialect import Dialect, Message, SizePhrases
from ..phrase import Phrase
from ..printed import LOOSE_SIZE, SIZE, amount
from ..statements import Detail

DIALECT = Dialect()
message = DIALECT.message

_FIGURES = SizePhrases(
    total=("total capaci?ty of #", "# total capacity"),
    free=("of which # is free", "# free"),
    allowed=r"# allowed",
    in_use=("# is allocated by PyTorch", "# already allocated"),
    cached=("# is reserved by PyTorch but unallocated", "# cached"),
    pool=r"# reserved in total",
    private=r"with # allocated in private pools",
    own=r"this process has #",
)
_PROCESS = Phrase(rf"Process \d+ has ({SIZE})")
_DEVICE = Phrase(r"[GN]PU (\d{1,4})")
_VARIABLE = Phrase(r"PYTORCH_(?:[A-Z]{3,4}_)?ALLOC_CONF")
_BEFORE_2_1 = Phrase(r"total capacity;")
_BACKEND = Phrase(r"(CUDA|HIP|XPU|NPU) (?=$|out of)")
_END = Phrase(r"If reserved|See documentation|Traceback")
_VENDORS: dict[str, Vendor] = {"CUDA": "nvidia", "HIP": "amd", "XPU": "intel", "NPU": "other"}
_DEVICE_TYPES: dict[Vendor | None, str] = {"intel": "xpu", "other": "npu"}


@message(
    scan_for=("ut of memory", "to allocate"),
    pattern=rf"out of memory\. Tried to allocate (?:(?P<size>{SIZE})|more than 1EB)",
    reach=640,  # for a message that was wrapped
)
def caching_allocator_full(found: Message) -> Incident:
    text = found.after.up_to(_END)
    figures, device, variable = _FIGURES.stated_in(text), _DEVICE.search(text), _VARIABLE.search(found.after)
    total, allowed = figures.get("total"), figures.get("allowed")
    free, own = (_possible(figures.get(name), total) for name in ("free", "own"))
    settings = Settings(
        capped=True if allowed else False if "capacity" in text else None,  # 2.1, which spells "capacty", omits a cap.
        expandable_segments="unavailable" if _BEFORE_2_1.search(text) else None,
        variable=variable[0] if variable else None,
    )
    runtime = _on_device(found, "caching", settings)
    incident = Incident(
        runtime=runtime,
        allocator=f"{_DEVICE_TYPES.get(runtime.vendor, 'cuda')}:{device[1]}" if device else None,
        request=amount(found["size"]) if found["size"] else Amount(1 << 60, 1 << 60, LARGEST),
        limit=allowed or total,
        device_free=free,
        device_total=total,
    )
    processes = [_possible(amount(held[1]), total) for held in _PROCESS.finditer(text)]
    return _with_processes(_with_pool(incident, figures), own, list(filter(None, processes)))


def _possible(figure: Amount | None, total: Amount | None) -> Amount | None:
    """Where the driver has no figure, as under WSL, PyTorch prints 16 EiB."""
    return None if figure and total and figure.exceeds(total) else figure


def _on_device(found: Message, kind: AllocatorKind, settings: Settings = Settings()) -> Runtime:  # noqa: B008
    backend = _BACKEND.search(found.before[-20:])
    vendor = _VENDORS[backend[1]] if backend else None
    return Runtime(framework="pytorch", vendor=vendor, place="device", allocator_kind=kind, settings=settings)


def _with_pool(incident: Incident, figures: dict[str, Amount]) -> Incident:
    in_use, cached, private = figures.get("in_use"), figures.get("cached"), figures.get("private")
    pool = figures.get("pool") or (in_use + cached if in_use and cached else None)
    if in_use and cached and private and not private.exceeds(in_use):
        # The figure for private pools is their free blocks, which the message counts as allocated.
        in_use, cached = in_use - private, cached + private
    return replace(incident, pool=pool, in_use=in_use, cached=cached, private_free=private)


def _with_processes(incident: Incident, own: Amount | None, listed: list[Amount]) -> Incident:
    pool, total, free = incident.pool, incident.device_total, incident.device_free
    if not (pool and total and free):
        return incident
    others = sorted(listed, key=lambda held: held.value)
    if own is None and others:
        # In a container this process is listed by number like any other. It is the smallest that can hold the pool.
        own = others.pop(next((index for index, held in enumerate(others) if not pool.exceeds(held)), -1))
    incident = replace(incident, this_process=own, other_processes=reduce(Amount.__add__, others) if others else None)
    return _beyond_the_device(incident, own or total - free) if pool.exceeds(own or total) else incident


def _beyond_the_device(incident: Incident, held: Amount) -> Incident:
    """Another allocator has unmapped memory behind PyTorch's back, or Windows has moved some of it to RAM."""
    counted_bytes = incident.pool or incident.in_use
    note = (
        f"PyTorch counts {counted_bytes}, but only {held} of that was on the device. The rest had been released by "
        "another allocator, or moved to RAM."
    )
    return replace(incident, pool=held, in_use=held, cached=None, private_free=None).noting(note)


@message(
    scan_for=("ut of memory",),
    pattern=r"out of memory\.(?: Allocation was preemptively rejected(?P<unread>[^.]{0,120})\.(?: Requested size: "
    rf"(?P<size>{SIZE}))?|(?<=OutOfMemoryError:\sCUDA\sout\sof\smemory\.)(?! Tried))",
)
def caching_allocator_without_figures(found: Message) -> Incident:
    is_capped = "preemptively" in found.matches[0][0]
    return Incident(
        runtime=_on_device(found, "caching", Settings(capped=is_capped or None)),
        request=amount(found["size"]) if found["size"] else None,
        stated=Verdict("unknown", "The request would have exceeded the process's cap.") if is_capped else None,
    )


@message(
    scan_for=("failed with OOM",),
    pattern=r"(?P<expandable>expandable_segments: )?memory (?:allocation|mapping) failed with OOM on device",
)
def retrying_without_the_cache(found: Message) -> Detail:
    return _EXPANDABLE_RETRY if found["expandable"] else Detail(lambda incident: incident, alone=_RETRIED)


@message(scan_for=("expandable_segments not",), pattern=r"expandable_segments not supported on this platform")
def expandable_segments_unsupported(found: Message) -> Detail:
    return _EXPANDABLE_UNAVAILABLE


def _about_expandable_segments(state: Literal["on", "unavailable"], alone: str | None = None) -> Detail:
    runtime = Runtime(settings=Settings(expandable_segments=state))
    return Detail(lambda incident: incident.with_runtime(runtime), about="all", alone=alone)


_RETRIED = (
    "PyTorch warns that the device refused a request. It then frees its cache and tries again, so the job may go on."
)
_EXPANDABLE_RETRY = _about_expandable_segments("on", _RETRIED)
_EXPANDABLE_UNAVAILABLE = _about_expandable_segments("unavailable")


_ASYNC_FIGURES = SizePhrases(
    in_use="Currently allocated : #",
    request="Requested : #",
    total="Device limit : #",
    free=r"Free \(according to CUDA\): #",
    allowed=r"(?m:^|fraction\))[\s:]{0,80}#(?=\s*?(?m:$|['\"]))",  # Its label fills the line above.
)


@message(
    scan_for=("Allocation on device",),
    pattern=r"Allocation on device(?: (?P<device>\d{1,4}) would exceed allowed memory\. \(out of memory\)"
    r"|(?=[^\S\n]*(?:[\n'\"`]|$| This error)))",
    reach=8 * KIB,
)
def async_backend_full(found: Message) -> Incident:
    """Some releases cut the message after its first three words."""
    figures = _ASYNC_FIGURES.stated_in(found.after[:400]) if found["device"] else {}
    # Without a set fraction, the allowed size is printed as 16 EiB. A message cut before it has no known limit.
    total, allowed = figures.get("total"), figures.get("allowed")
    free = _possible(figures.get("free"), total)
    incident = Incident(
        runtime=_on_device(
            found, "stream_ordered", Settings(capped=total.exceeds(allowed) if total and allowed else None)
        ),
        allocator=f"cuda:{found['device']}" if found["device"] else None,
        request=figures.get("request"),
        limit=total.at_most(allowed) if total and allowed else None,
        in_use=figures.get("in_use"),
        device_free=free,
        device_total=total,
    )
    if total and free and incident.in_use and incident.in_use.exceeds(total):
        return replace(_beyond_the_device(incident, total - free), pool=None)
    return incident


_ON_APPLE = Runtime(framework="pytorch", vendor="apple", place="device", allocator_kind="mps")


@message(
    scan_for=("ut of memory", "to allocate"),
    pattern=rf"MPS backend out of memory(?: \(MPS allocated: (?P<in_use>{LOOSE_SIZE}), other allocations: "
    rf"(?P<outside>{LOOSE_SIZE}), max allowed: (?P<limit>{LOOSE_SIZE})\)(?:\. Tried to allocate "
    rf"(?P<request>{LOOSE_SIZE}))?)?",
)
def mps_allocator_full(found: Message) -> Incident:
    figures: dict[str, Any] = found.amounts("in_use", "outside", "limit", "request")
    return Incident(runtime=_ON_APPLE, allocator="mps", **figures)


@message(scan_for=("Invalid buffer size",), pattern=rf"Invalid buffer size: (?P<size>{LOOSE_SIZE})")
def mps_buffer_too_large(found: Message) -> Incident:
    size = amount(found["size"])
    stated = Verdict(
        "over_limit", f"One request of {size} is larger than the largest buffer that Metal makes on this machine."
    )
    return Incident(
        runtime=replace(_ON_APPLE, allocator_kind="self_reported"), allocator="mps", request=size, stated=stated
    )
