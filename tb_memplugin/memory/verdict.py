"""Why a request failed, by arithmetic alone. A test that the figures leave open gives `unknown`."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from .incident import Incident
from .sizes import Amount

Cause = Literal["over_limit", "could_not_grow", "exhaustion", "fragmentation", "unknown"]


@dataclass(frozen=True)
class Verdict:
    cause: Cause
    sentence: str


def judge(incident: Incident) -> Verdict:
    request, limit, in_use = incident.request, incident.limit, incident.in_use
    if incident.rules == "driver":
        return Verdict(
            "unknown",
            "The device refused memory that was asked for outside the pool. The error gives no sizes, and does "
            "not say who held the device.",
        )
    if contradiction := _contradiction(incident):
        return Verdict("unknown", f"The figures contradict each other: {contradiction}.")
    if request is None or limit is None:
        return _lacking(incident)
    if (too_large := request.exceeds(limit)) is None:
        return _too_close(incident)
    if too_large:
        return Verdict("over_limit", f"One request of {request} is larger than the whole limit of {limit}.")
    # In use never exceeds the pool, so exhaustion rules out room to grow and needs no pool figure.
    exhausted = (in_use + request).exceeds(limit) if in_use else None
    if in_use and exhausted:
        need = in_use + request
        return Verdict(
            "exhaustion",
            f"{in_use} in use plus the {request} request is {need}, which is {need - limit} over the limit of {limit}.",
        )
    if incident.rules == "bfc" and incident.pool:
        return _judge_bfc(incident, request, limit, incident.pool, exhausted)
    if incident.rules == "caching" and incident.pool and in_use and incident.device_free:
        if exhausted is None:
            return _too_close(incident)
        return _judge_caching(incident, request, limit, incident.pool, in_use, incident.device_free)
    return _lacking(incident)


def if_pool_was_at_limit(incident: Incident) -> Verdict | None:
    """What would follow under preallocation, when only one of limit and pool is known."""
    if incident.rules != "bfc" or (incident.limit is None) == (incident.pool is None):
        return None
    both = incident.limit or incident.pool
    verdict = judge(replace(incident, limit=both, pool=both))
    return None if verdict.cause == "unknown" else verdict


def missing_figures(incident: Incident) -> list[str]:
    figures = {
        "request": incident.request,
        "limit": incident.limit,
        "bytes in use": incident.in_use,
        "pool size": incident.pool,
    }
    return [name for name, amount in figures.items() if amount is None]


def _judge_bfc(incident: Incident, request: Amount, limit: Amount, pool: Amount, exhausted: bool | None) -> Verdict:
    if unexplained := _unexplained(incident, request):
        return unexplained
    if (capped := (pool + request).exceeds(limit)) is None:
        return _too_close(incident)
    if not capped:
        return Verdict(
            "could_not_grow",
            f"The limit of {limit} left the {pool} pool {limit - pool} to grow, "
            f"but the system refused the {request} that the request needed.",
        )
    if incident.in_use is None:
        return _lacking(incident)
    if exhausted is None:
        return _too_close(incident)
    return _fragmented(incident, request, limit - incident.in_use, f"the pool could grow by only {limit - pool}")


def _judge_caching(
    incident: Incident, request: Amount, limit: Amount, pool: Amount, in_use: Amount, device_free: Amount
) -> Verdict:
    """PyTorch's pool has no size of its own: it grows until the device, or a set fraction of it, is full."""
    headroom = limit - pool
    room = Amount(*(min(getattr(device_free, n), getattr(headroom, n)) for n in ("value", "low", "high")))
    spare = (incident.cached or pool - in_use) + room
    if (short := request.exceeds(spare)) is None:
        return _too_close(incident)
    if short:
        return Verdict(
            "could_not_grow",
            f"{in_use} in use plus the {request} request is within the limit of {limit}, but the device had only "
            f"{device_free} free: {(incident.device_total or limit) - pool - device_free} of it is held outside "
            "PyTorch's allocator.",
        )
    if not _segment_for(request).exceeds(room):
        return Verdict("unknown", f"The device reported {room} free, which should have been enough for {request}.")
    return _unexplained(incident, request) or _fragmented(
        incident, request, spare, f"the device had only {room} for a new segment"
    )


def _segment_for(request: Amount) -> Amount:
    """What PyTorch asks the device for: 2 MiB for a small request, 20 MiB for a medium one."""
    if 1 << 20 < request.value < 10 << 20:
        return Amount.exactly(20 << 20)
    return request.rounded_up(2 << 20)


def _fragmented(incident: Incident, request: Amount, spare: Amount, growth: str) -> Verdict:
    hole = f"the largest hole was {incident.largest_free}" if incident.largest_free else "no hole was large enough"
    if incident.limit and incident.pool and incident.limit.value == incident.pool.value:
        growth = "the pool could not grow"
    return Verdict(
        "fragmentation",
        f"{spare} of the limit was not in use, enough for the {request} request, but not in one piece: "
        f"{hole} and {growth}.",
    )


def _unexplained(incident: Incident, request: Amount) -> Verdict | None:
    if incident.largest_free and request.exceeds(incident.largest_free) is False:
        return Verdict(
            "unknown",
            f"A hole of {incident.largest_free} could have taken the {request} request, so sizes alone do not "
            "explain a failure. Alignment, a partitioned pool or a size cap can make a hole unusable.",
        )
    return None


def _contradiction(incident: Incident) -> str | None:
    nested = [("in use", incident.in_use), ("the pool", incident.pool), ("the limit", incident.limit)]
    known = [(name, amount) for name, amount in nested if amount]
    for (inner, smaller), (outer, larger) in pairwise(known):
        if smaller.exceeds(larger):
            return f"{inner} ({smaller}) is more than {outer} ({larger})"
    return None


def _lacking(incident: Incident) -> Verdict:
    known = [
        text
        for amount, text in (
            (incident.request, f"the request was {incident.request}"),
            (incident.in_use, f"{incident.in_use} was in use"),
            (incident.pool, f"the pool was {incident.pool}"),
            (incident.limit, f"the limit was {incident.limit}"),
        )
        if amount
    ]
    missing = missing_figures(incident) or ["allocator's rules"]
    lacks = f"The cause is not decided: the input lacks {_listed([f'the {name}' for name in missing])}."
    return Verdict("unknown", f"{lacks} It says that {_listed(known)}." if known else lacks)


def _too_close(incident: Incident) -> Verdict:
    return Verdict(
        "unknown",
        f"Too close to call: with a request of {incident.request} and a limit of {incident.limit}, "
        "the cause depends on digits that the input rounds away.",
    )


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
