"""Findings for an input that lacks the figures: what it still shows, and how to get the rest."""

import re

from ...sizes import GIB
from .case import Case
from .finding import Finding
from .program import ONE_REQUEST, name_of

_CELLS_FOR_ALL = 90  # of the bar's 100
_SMALL_FOR_A_DEVICE = 4 * GIB


def what_it_shows(case: Case) -> Finding | None:
    """The most specific finding left, for a failure whose pool is not known well enough for any other rule."""
    program = case.incident.program
    says_only_what_was_free = case.runtime.allocator_kind == "tpu" and case.verdict.cause == "exhaustion"
    if case.verdict.cause != "unknown" and not says_only_what_was_free:
        return None
    if case.nearly_full or (program and program.budget):
        return None
    if not case.runtime.may_be_device or case.runtime.allocator_kind == "driver":
        return _occupancy(case)
    return _input_copy(case) or _occupancy(case) or _compiled_request(case) or _device_full(case)


def _occupancy(case: Case) -> Finding | None:
    """From the allocator's bar, which spans the pool. A cell counts as used if any byte in it is."""
    incident, bar, request = case.incident, case.incident.bar, case.incident.request
    if not (bar and request) or (incident.limit and incident.in_use):
        return None
    free, longest = bar.count("_"), max(map(len, re.split("[*x]+", bar)))
    label, fix = "request too large", case.advise("use_less", "raise_limit")
    if longest >= _CELLS_FOR_ALL:
        title = f"One request of {request} does not fit even a nearly empty pool"
        evidence = f"{longest}% of the pool was free in one piece, so freeing other memory would hardly help."
        fix = case.advise("split_tensor" if incident.shape else "use_less", "raise_limit")
        fix += (
            f" If the device is much larger than the request, the pool got little of it. {case.advise('free_device')}"
        )
    elif free <= 100 - _CELLS_FOR_ALL:
        label, title = "pool looks full", "The pool looks full"
        evidence = (
            f"Live tensors reach into {100 - free}% of it, and {request} more did not fit. Small holes between them "
            "would not show."
        )
    else:
        title = f"{request} does not fit beside what is already in use"
        evidence = f"Live tensors reach into {100 - free}% of the pool, and its largest hole is about {longest}% of it."
        if free > 1.5 * longest:
            evidence += f" {free}% is free in all, so the holes may be to blame too."
    evidence += f" {ONE_REQUEST}" if incident.program else ""
    return Finding(kind="occupancy", label=label, title=title, evidence=evidence, fix=fix)


def _input_copy(case: Case) -> Finding | None:
    if case.incident.activity != "input_copy":
        return None
    return Finding(
        kind="input_copy",
        label="input too large",
        title="An input could not be copied to the device",
        evidence="There was no room for it. That input is often a whole data set, passed to fit or predict as one "
        "array.",
        fix=f"{case.advise('feed_in_batches')} If it is small, the device was already full. "
        f"{case.advise('free_device')}",
    )


def _compiled_request(case: Case) -> Finding | None:
    program, request = case.incident.program, case.incident.request
    if not (program and request):
        return None
    return Finding(
        kind="compiled_request",
        label="program refused",
        title=f"{name_of(program)} was refused {request}",
        evidence=ONE_REQUEST,
        fix=case.advise("use_less", "raise_limit"),
    )


def _device_full(case: Case) -> Finding | None:
    incident, kind = case.incident, case.runtime.allocator_kind
    if incident.pool and incident.in_use:
        return None
    evidence = case.verdict.sentence if case.verdict.cause != "unknown" else "The error does not say what filled it."
    if incident.device_free and incident.in_use:
        evidence = f"{incident.device_free} of it was free, and tensors held {incident.in_use}."
    is_shared = kind not in ("tpu", "mps")  # A TPU has one process, and Apple's limit is for each process.
    return Finding(
        kind="device_full",
        label="no room",
        title=f"The device had no room for {incident.request or 'a request'}",
        evidence=evidence,
        fix=case.advise("use_less") + (f" Or the device is taken. {case.advise('free_device')}" if is_shared else ""),
    )


def device_size(case: Case) -> Finding | None:
    """A PyTorch snapshot does not record it."""
    incident = case.incident
    if case.runtime.allocator_kind != "caching" or incident.limit or not incident.obtainable:
        return None
    if case.verdict.cause != "unknown":
        return None
    return Finding(
        kind="device_size",
        label="undecided",
        title=f"The job could get only {incident.obtainable} of a device of unknown size",
        evidence="If the device is much larger than that, something else holds the rest.",
        fix=f"Give its size as the limit, or keep the job's error message beside the snapshot. "
        f"{case.advise('free_device')}",
    )


def small_share_of_device(case: Case) -> Finding | None:
    """`device_size`, ranked early where what the job could get is too little to be the whole device."""
    obtainable, request = case.incident.obtainable, case.incident.request
    is_small = obtainable and request and obtainable.value < max(_SMALL_FOR_A_DEVICE, request.value)
    return device_size(case) if is_small else None


def missing_figures(case: Case) -> Finding | None:
    incident, runtime = case.incident, case.runtime
    missing = incident.missing_figures()
    could_tell_more = runtime.allocator_kind == "bfc" or (
        runtime.may_be_device and runtime.allocator_kind in ("caching", "stream_ordered", "other", None)
    )
    if case.verdict.cause != "unknown" or not (missing and could_tell_more) or device_size(case):
        return None
    fix = case.advise("full_report")
    if runtime.settings.prints_report and runtime.allocator_kind == "bfc":
        fix = (
            'The job printed more. Use its output from "ran out of memory" to the line of stars, with one log per '
            "process."
        )
    title = "The input lacks the figures that say why"
    return Finding(
        kind="undecided", label="undecided", title=title, evidence=f"Missing: {', '.join(missing)}.", fix=fix
    )


def nothing_found(case: Case) -> Finding:
    fix = case.advise("use_less", "raise_limit")
    title = "The figures do not settle why" if case.verdict.cause == "unknown" else "The job needs more than it can get"
    return Finding(kind="undecided", label="undecided", title=title, evidence=case.verdict.sentence, fix=fix)
