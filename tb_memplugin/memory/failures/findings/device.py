"""Findings about how much of the device this process got, and who has the rest."""

from ...allocators.caching import segment_for
from ...allocators.verdict import NEARLY_FULL
from ...sizes import MIB, Amount, format_size
from ..incident import Incident
from .case import Case
from .finding import Finding

TINY_LIMIT = 512 * MIB
NOTABLE_SHARE = 0.05  # of the device. Less than this is not worth fighting for.


def tiny_limit(case: Case) -> Finding | None:
    limit = case.incident.limit
    if not case.runtime.may_be_device or not limit or limit.high >= TINY_LIMIT:
        return None
    return Finding(
        kind="tiny_limit",
        label="tiny limit",
        title=f"The limit is only {limit}",
        evidence=f"The allocator was allowed only {limit}, a small part of any current accelerator.",
        fix=case.advise("tiny_limit"),
    )


def capped(case: Case) -> Finding | None:
    """The device had room for the request, and a cap well below its size held the process back."""
    incident = case.incident
    limit, total, free, request = incident.limit, incident.device_total, incident.device_free, incident.request
    if not (case.runtime.settings.capped and limit and total and free and request):
        return None
    if limit.value >= NEARLY_FULL * total.value or request.exceeds(free):
        return None
    return Finding(
        kind="capped",
        label="capped",
        title=f"The process is capped at {limit} of a {total} device",
        evidence=f"{free} of the device was free, enough for the {request} request, but the cap did not allow it.",
        fix=case.advise("raise_limit"),
    )


def hidden_cap(case: Case) -> Finding | None:
    incident = case.incident
    request, free = incident.request, incident.device_free
    if case.runtime.allocator_kind != "caching" or case.verdict.cause != "unknown" or not (request and free):
        return None
    if segment_for(request).exceeds(free) is not False:
        return None
    return Finding(
        kind="hidden_cap",
        label="refused with room",
        title=f"The device had {free} free, and the request still failed",
        evidence=f"That is enough for {request}, so something other than the device's size held the process back.",
        fix=case.advise("hidden_cap"),
    )


def kv_cache(case: Case) -> Finding | None:
    if case.incident.activity != "kv_cache":
        return None
    return Finding(
        kind="kv_cache",
        label="KV cache too small",
        title="The KV cache has too little room",
        evidence="The server gives the cache what is left of its share of the device, after the weights.",
        fix=case.advise("kv_cache"),
    )


def graph_pools(case: Case) -> Finding | None:
    incident = case.incident
    private, request, room = incident.private_free, incident.request, case.room
    if not (private and request and room and incident.in_use):
        return None
    if private.value < max(request.value, 2 * NOTABLE_SHARE * room.value):
        return None
    return Finding(
        kind="graph_pools",
        label="held for graphs",
        title=f"Captured graphs keep {private} to themselves",
        evidence=f"That memory is free, but only the graphs' private pools can use it. The error counts it as "
        f"allocated, while live tensors hold {incident.in_use}.",
        fix=case.advise("graph_pools"),
    )


def other_holder(case: Case) -> Finding | None:
    """`lesser_holder`, ranked early unless this process's own holes are larger than what the others hold."""
    cached, taken = case.incident.cached, case.unusual_outside or case.incident.other_processes
    return None if cached and taken and cached.exceeds(taken) else lesser_holder(case)


def lesser_holder(case: Case) -> Finding | None:
    incident, outside = case.incident, case.unusual_outside
    others, total = incident.other_processes, incident.device_total
    own = incident.this_process - incident.pool if incident.this_process and incident.pool else None
    title = f"Something else holds the {'device' if case.runtime.may_be_device else 'host'}'s memory"
    evidence = f"This allocator held {incident.pool} of its {incident.limit} limit when it was refused more."
    fix = case.advise("free_device")
    if outside and own and own.value > outside.value / 2 and _would_have_fitted(incident, own):
        title = f"This process holds {own} outside the framework's pool"
        fix = case.advise("other_library")
    elif others and total and others.value >= NOTABLE_SHARE * total.value and _would_have_fitted(incident, others):
        title = f"Other processes hold {others} of the device"
        evidence += f" Without the others, the {incident.request} request would have fitted."
    elif outside and _would_have_fitted(incident, outside):
        evidence += f" {outside} was held outside it."
    elif case.runtime.allocator_kind == "self_reported" and case.verdict.cause == "could_not_grow":
        evidence, fix = case.verdict.sentence, case.advise("free_device", "leave_room")
    elif case.was_refused_a_region:
        granted = format_size(max(case.region_sizes))
        evidence = f"The allocator asked for its whole limit of {incident.limit}, and had to settle for {granted}."
    elif case.verdict.cause != "could_not_grow" or case.nearly_full or case.runtime.allocator_kind == "mps":
        return None
    return Finding(kind="other_holder", label="held by others", title=title, evidence=evidence, fix=fix)


def _would_have_fitted(incident: Incident, taken: Amount) -> bool:
    """Whether the device lacked the room for a new segment, and would have had it with this much more."""
    request, free = incident.request, incident.device_free
    if not (request and free) or segment_for(request).exceeds(free) is False:
        return False
    return request.value <= taken.value + free.value


def outside_pool(case: Case) -> Finding | None:
    if case.runtime.allocator_kind != "driver" or case.runtime.place == "host":
        return None
    driver = {"amd": "HIP", "apple": "Metal", "intel": "the driver"}.get(case.runtime.vendor or "", "CUDA")
    asker = "capturing a graph" if case.incident.activity == "graph_capture" else f"{case.incident.op or driver} itself"
    return Finding(
        kind="outside_pool",
        label="no room beside the pool",
        title=f"The device had no room left for {asker}",
        evidence="The driver and its libraries need memory of their own: to start, to load a kernel, to communicate.",
        fix=case.advise("use_less" if case.runtime.vendor == "apple" else "leave_room"),
    )


def other_metal(case: Case) -> Finding | None:
    outside, in_use = case.incident.outside, case.incident.in_use
    if case.runtime.allocator_kind != "mps" or case.verdict.cause == "over_limit":
        return None
    if not (outside and in_use and outside.exceeds(in_use)):
        return None
    return Finding(
        kind="other_metal",
        label="held by the backend",
        title=f"Other Metal allocations of this process hold {outside}",
        evidence=f"That is more than PyTorch's tensors, at {in_use}. It is what the backend allocates by itself, for "
        "compiled graphs and their intermediate results.",
        fix=case.advise("other_metal", "use_less"),
    )
