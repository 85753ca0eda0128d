"""An incident judged by the rules of its allocator."""

from dataclasses import replace

from ..allocators.shortage import Verdict
from ..allocators.table import rules_of
from .incident import Incident


def judge(incident: Incident) -> Verdict:
    return rules_of(incident.runtime).judge(incident)


def if_pool_was_at_limit(incident: Incident) -> Verdict | None:
    """What would follow under preallocation, when only one of limit and pool is known."""
    if not rules_of(incident.runtime).may_preallocate or (incident.limit is None) == (incident.pool is None):
        return None
    both = incident.limit or incident.pool
    verdict = judge(replace(incident, limit=both, pool=both))
    return None if verdict.cause == "unknown" else verdict


def how_it_would_fit(supposed: Incident) -> str | None:
    """For a request that the user supposes, and that never failed: where it would go, if there is room for it."""
    request, hole, pool, limit = supposed.request, supposed.largest_free, supposed.pool, supposed.limit
    if request and hole and not request.exceeds(hole):
        return f"A request of {request} would fit in a hole of {hole}."
    if request and pool and limit and not (pool + request).exceeds(limit):
        return f"A request of {request} would fit, since the pool of {pool} can grow to {limit}."
    return None
