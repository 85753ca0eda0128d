"""What to fix, most useful first. That is often not the arithmetic cause.

A rule is a function from a `Case` to a finding, or to None where it does not apply.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from . import device, host, pool, program, undecided
from .case import Case
from .contents import findings_inside, largest_temporaries
from .finding import Finding

Rule = Callable[[Case], Finding | None]
# Where one of these applies, it is the only thing worth changing yet.
_OVERRIDING: tuple[Rule, ...] = (program.on_chip_memory, device.capped, device.tiny_limit, device.kv_cache)
_RANKED: tuple[Rule, ...] = (
    host.input_pipeline,
    host.ram_taken_by_others,
    host.growth_to_the_end,
    host.killed_below_limit,
    host.killed,
    host.shared_memory,
    host.too_many_mappings,
    host.out_of_ram,
    host.growing_process,
    device.graph_pools,
    device.other_holder,
    device.outside_pool,
    device.hidden_cap,
    device.other_metal,
    undecided.small_share_of_device,
    program.tile_padding,
    program.large_arguments,
    program.too_large,
    pool.mostly_padding,
    pool.giant_request,
    pool.giant_blocks,
    pool.nearly_full,
    pool.growth,
    pool.fragmentation,
    pool.equal_chunks,
    pool.preallocation,
    pool.roles,
    pool.owners,
    program.peak_buffers,
    pool.padding,
    device.lesser_holder,
    undecided.what_it_shows,
    undecided.device_size,
    undecided.missing_figures,
)
# These blame something other than a program's temporaries. So does a pool that holds far more than the program.
_BEFORE_CONTENTS = ("other_holder", "outside_pool", "hidden_cap", "large_arguments")
_MINOR_PROGRAM = 0.5


def find(case: Case) -> list[Finding]:
    """There is always at least one."""
    if only := next(filter(None, (rule(case) for rule in _OVERRIDING)), None):
        return [only]
    # A rule can be listed early under a condition, and again later.
    findings = list(dict.fromkeys(filter(None, (rule(case) for rule in _RANKED)))) or [undecided.nothing_found(case)]
    findings = [*_with_contents(findings, case), *filter(None, [host.pool_in_ram(case)])]
    return [replace(finding, fix=case.with_limit(finding.fix)) for finding in findings]


def _with_contents(findings: list[Finding], case: Case) -> list[Finding]:
    """Where the refused request is a program's arena, what is in it says more than that it did not fit."""
    incident = case.incident
    if not (program := incident.program and incident.program.contents):
        return findings
    inside = findings_inside(program, case.runtime) or [largest_temporaries(program, case.runtime)]
    kinds_inside = {finding.kind for finding in inside}
    findings = [finding for finding in findings if finding.kind not in kinds_inside]
    is_minor = incident.in_use and program.totals.total_bytes < _MINOR_PROGRAM * incident.in_use.value
    first = findings if is_minor else list(takewhile(lambda finding: finding.kind in _BEFORE_CONTENTS, findings))
    return [*first, *inside, *findings[len(first) :]]
