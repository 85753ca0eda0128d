"""Findings about what the pool held, and how it was divided."""

import numpy as np

from ...allocators.table import rules_of
from ...allocators.verdict import NEARLY_FULL
from ...pool.figures import census
from ...pool.snapshot import BEFORE_CAPTURE, UNNAMED
from ...sizes import GIB, Amount, counted, format_share, format_size
from .case import Case
from .finding import Finding
from .roles import UNFINISHED, by_role

WELL_UNDER_LIMIT = 0.75
GIANT_SHARE = 0.3  # of the limit
MANY_EQUAL = 1000
LARGER_THAN_ANY_DEVICE = 1024 * GIB


def giant_request(case: Case) -> Finding | None:
    incident, request, limit = case.incident, case.incident.request, case.incident.limit
    if request is None:
        return None
    what = f"a {incident.shape} tensor of {request}" if incident.shape else f"{request} at once"
    evidence = f"{incident.op or 'The program'} asked for {what}"
    if case.verdict.cause == "over_limit" and incident.program is None:
        title = f"One request of {request} can never fit"
        evidence += f", {format_share(request.value / max(limit.value, 1))} of the limit." if limit else "."
        evidence += " Freeing other memory cannot help."
        fix = case.advise("split_tensor", "raise_limit")
    elif limit is None and request.low > LARGER_THAN_ANY_DEVICE:
        title = f"One request of {request} is enormous"
        evidence += ". A size like this usually comes from an unintended broadcast."
        fix = case.advise("split_tensor")
    else:
        return None
    return Finding(kind="giant_request", label="request too large", title=title, evidence=evidence, fix=fix)


def giant_blocks(case: Case) -> Finding | None:
    incident, snapshot, limit = case.incident, case.incident.snapshot, case.incident.limit
    if not (incident.census and limit and case.blames_the_pools_contents) or incident.activity == "input_pipeline":
        return None
    # By what was asked for, where that is known: padding can make a block look twice its size.
    live = census(snapshot, by_request=True) if snapshot and not snapshot.partial else incident.census
    is_giant = live.sizes >= GIANT_SHARE * limit.value
    blocks = np.repeat(live.sizes[is_giant], live.counts[is_giant])[::-1].tolist()
    if not 0 < len(blocks) <= 2 or sum(blocks) < limit.value / 2:
        return None
    holds = "One block holds" if len(blocks) == 1 else "Two blocks hold"
    evidence = f"{' and '.join(map(format_size, blocks))} of the {limit} limit was already taken."
    granule = rules_of(case.runtime).granule
    if incident.request and any(0 <= incident.request.value - block < granule for block in blocks):
        evidence += " The failed request has the same size, so it may be another copy."
    return Finding(
        kind="giant_blocks",
        label="giant block",
        title=f"{holds} {format_share(sum(blocks) / limit.value)} of the limit",
        evidence=evidence,
        fix=case.advise("feed_in_batches"),
    )


def nearly_full(case: Case) -> Finding | None:
    incident, need, room = case.incident, case.incident.need, case.room
    if not (need and room and room.value and incident.in_use and case.nearly_full):
        return None
    if case.runtime.allocator_kind == "system" and not case.roles:
        return None  # Nothing shows that tensors filled the RAM, so the findings about the host tell it.
    share = need.value / room.value
    is_limit = incident.limit is not None and room.value >= 0.99 * incident.limit.value
    label = "nearly full" if share <= 1 else "full"
    of_what = "the limit" if is_limit else "what it could get"
    title = f"{label.capitalize()}: the job needed at least {format_share(share)} of {of_what}"
    evidence = f"{incident.in_use} was in use and {incident.request} more was asked for, against {room}."
    if not is_limit and incident.held_outside:
        evidence += f" The other {incident.held_outside} was held outside the pool."
    if case.avoidable_padding > (1 - NEARLY_FULL) * incident.in_use.value:
        evidence += f" Of what was in use, {format_size(case.avoidable_padding)} was padding beyond rounding."
    if case.verdict.cause in ("fragmentation", "could_not_grow"):
        evidence += " This close to the limit, making room for one request is likely to move the failure to the next."
    split = by_role(case)
    if not (split and UNFINISHED in split.evidence):
        evidence += " The step had not finished, and may need much more."
    fix = case.advise("use_less", "raise_limit")
    if leak := case.leak:
        label, title = "leak", f"{leak.title}, and the job needed at least {format_share(share)} of {of_what}"
        evidence, fix = f"{leak.sentence} {evidence}", case.advise("stop_keeping")
    elif split:
        label, title = split.label, f"{split.title}, and the job needed at least {format_share(share)} of {of_what}"
        evidence, fix = f"{split.evidence} {evidence}", f"{split.fix} {case.advise('raise_limit')}".strip()
    if incident.activity == "input_pipeline" and case.runtime.place == "host":
        fix = f"Shrink the pipeline's buffers. {case.advise('raise_limit')}"
    return Finding(kind="nearly_full", label=label, title=title, evidence=evidence, fix=fix)


def roles(case: Case) -> Finding | None:
    return None if case.nearly_full else by_role(case)  # Then `nearly_full` tells it.


def growth(case: Case) -> Finding | None:
    if case.growth is None or (case.leak and case.nearly_full):  # Then `nearly_full` tells it.
        return None
    title = case.growth.title
    return Finding(
        kind="growth", label="leak", title=title, evidence=case.growth.sentence, fix=case.advise("stop_keeping")
    )


def equal_chunks(case: Case) -> Finding | None:
    live, in_use = case.incident.census, case.incident.in_use
    if not (live and in_use and len(live.sizes) and case.blames_the_pools_contents):
        return None
    totals = live.sizes * live.counts * (live.counts >= MANY_EQUAL)
    most = int(totals.argmax())
    if totals[most] < max(in_use.value / 4, 1):
        return None
    return Finding(
        kind="equal_chunks",
        label="many equal tensors",
        title=f"{live.counts[most]:,} live chunks have the same size, {format_size(int(live.sizes[most]))}",
        evidence=f"They hold {format_size(int(totals[most]))}, {format_share(totals[most] / in_use.value)} of what is "
        "in use. That is typical of one tensor being kept per step or per example.",
        fix=case.advise("stop_keeping"),
    )


def fragmentation(case: Case) -> Finding | None:
    incident, blockers, regions = case.incident, case.blockers, case.region_sizes
    if case.verdict.cause != "fragmentation" or case.was_refused_a_region:
        return None
    if blockers:
        kind, title, fix = "pinned_holes", "Live chunks pin the free space apart", case.advise("unpin")
        evidence = (
            f"Releasing {counted(blockers.count, 'live chunk')} ({format_size(blockers.bytes)}) "
            f"would have opened a hole for the {incident.request} request."
        )
        if names := list(dict.fromkeys(chunk.owner for chunk in blockers.largest if chunk.owner)):
            evidence += f" Held by {', '.join(names[:3])}."
    elif regions:
        kind, fix = "split_regions", case.advise("one_region")
        title = f"The pool is split into {len(regions):,} regions, none of which can serve the request"
        if len(regions) == 1:
            title = "The pool's only region cannot serve the request, and a second has too little room"
        largest, request = Amount.exactly(max(regions)), incident.request
        evidence = (
            f"An allocation cannot span regions. The largest is {largest.beside(request)}; "
            f"the request was {request and request.beside(largest)}."
        )
    else:
        kind, title, fix = "fragmentation", "The free space is in pieces", case.advise("unpin")
        evidence = "Without a whole chunk list, the input does not show whether regions or live chunks divide it."
        if case.runtime.allocator_kind == "tpu":
            evidence = "Arrays that were made earlier lie in the space that the program needs in one piece."
            fix = (
                f"Drop arrays that are no longer needed before this call, or make the program smaller. "
                f"{case.advise('use_less')}"
            )
    return Finding(kind=kind, label="fragmentation", title=title, evidence=evidence, fix=fix)


def preallocation(case: Case) -> Finding | None:
    helps = case.incident.preallocation_helps
    if helps is None:
        return None
    outcome = "gets this request served. What the job needs later was not recorded." if helps else "fails too."
    return Finding(
        kind="preallocation",
        label="fragmentation",
        title=f"Preallocating would {'have' if helps else 'not have'} got past this request",
        evidence=f"Replayed in one region of {case.incident.limit}, the profile {outcome}",
        fix=case.advise("one_region") if helps else "Leave the growth setting as it is.",
    )


def padding(case: Case) -> Finding | None:
    need, limit = case.incident.need, case.incident.limit
    if case.verdict.cause != "exhaustion" or not (need and limit and case.avoidable_padding):
        return None
    if need.high - case.avoidable_padding > limit.low:
        return None
    return Finding(
        kind="padding",
        label="padding",
        title="Without padding, this request would have fitted",
        evidence=f"Live chunks are {format_size(case.avoidable_padding)} larger than what was asked for, "
        f"and the request missed by {need - limit}.",
        fix=case.advise("less_padding"),
    )


def mostly_padding(case: Case) -> Finding | None:
    """`padding`, ranked early where the pool would have had room to spare without the padding."""
    need, limit = case.incident.need, case.incident.limit
    has_room = need and limit and need.value - case.avoidable_padding < WELL_UNDER_LIMIT * limit.value
    return padding(case) if has_room and not case.leak else None


def owners(case: Case) -> Finding | None:
    in_use = case.incident.in_use
    named = [owner for owner in case.owners or () if owner.name not in (UNNAMED.name, BEFORE_CAPTURE.name)][:3]
    if not (named and in_use and case.blames_the_pools_contents):
        return None
    share = format_share(sum(owner.bytes for owner in named) / max(in_use.value, 1))
    each = ", ".join(f"{owner.name} ({format_size(owner.bytes)})" for owner in named)
    return Finding(
        kind="owners",
        label="large owner",
        title=f"{named[0].name} holds the most memory{' so far' if case.is_in_first_forward_pass else ''}",
        evidence=f"{each}: {share} of what is in use, padding included.",
        fix=f"{UNFINISHED} To see the whole step, record it with a batch that fits."
        if case.is_in_first_forward_pass
        else "Start here: shrink these tensors, release them sooner, or recompute them.",
    )
