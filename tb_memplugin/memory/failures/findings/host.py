"""Findings about RAM and shared memory."""

from ...host.usage import ProcessGrowth
from ...sizes import GIB, format_size
from ..sampled import NEAR_LIMIT
from .case import Case
from .finding import Finding
from .program import ONE_REQUEST

LARGE_REQUEST = GIB  # A smaller one is refused only when RAM is already full.
_LARGE_GAIN = 0.15  # of what the job held at the end
_CONFIRM = "To be sure, look for the kill in `dmesg -T`, or in the scheduler's record of the job."
_FEWER_WORKERS = (
    "Lower `num_workers` or `prefetch_factor`: each worker keeps batches ready, and comes to hold its own copy of any "
    "Python lists in the data set."
)


def input_pipeline(case: Case) -> Finding | None:
    if case.incident.activity != "input_pipeline" or case.runtime.place != "host":
        return None
    proved = case.verdict.cause != "unknown" or case.runtime.allocator_kind != "killer"
    return Finding(
        kind="input_pipeline",
        label="input pipeline",
        title=f"The input pipeline {'ran' if proved else 'may have run'} out of RAM",
        evidence="The log puts the failure in tf.data, whose shuffle, prefetch and cache buffers hold whole elements.",
        fix="Use a smaller `shuffle` buffer, or shuffle file names before decoding them. Give `cache` a file, and "
        "prefetch fewer batches. The model's size plays no part.",
    )


def ram_taken_by_others(case: Case) -> Finding | None:
    incident = case.incident
    own, others = incident.in_use, incident.other_processes
    if not (incident.host and own and others) or others.value <= own.value or _was_below_limit(case):
        return None
    return Finding(
        kind="other_processes",
        label="RAM taken by others",
        title="Most of the RAM was held outside this job",
        evidence=f"The job held {own}, and {others} more counted against {incident.host.limit_name}.",
        fix="Look in `top` for what else runs there, other ranks included, and in `df -h /dev/shm /tmp` for files "
        f"that are kept in RAM. {case.advise('more_ram')}",
    )


def killed_below_limit(case: Case) -> Finding | None:
    if not _was_below_limit(case):
        return None
    return Finding(
        kind="killed",
        label="killed",
        title="The job was killed below every limit that it can see",
        evidence="A person or a time limit may have ended it. Or a scheduler or monitor has a memory limit of its own.",
        fix="Look for the reason in the scheduler's record of the job, or in `journalctl`.",
    )


def _was_below_limit(case: Case) -> bool:
    host = case.incident.host
    if not (host and case.runtime.allocator_kind == "killer" and case.verdict.cause == "unknown"):
        return False
    return (host.counted_bytes[-1] or 0) < NEAR_LIMIT * (host.limit_bytes or 0)


def growth_to_the_end(case: Case) -> Finding | None:
    """`growing_process`, ranked early where it says more than that RAM ran out."""
    return growing_process(case) if _growth_explains(case) else None


def growing_process(case: Case) -> Finding | None:
    if not (growth := _growth(case)):
        return None
    title, evidence, fix = f"{growth.name} grew by {format_size(growth.gained_bytes)}", growth.sentence, _stop(growth)
    if _growth_explains(case):
        is_proved = case.verdict.cause != "unknown"
        title += ", until RAM ran out" if is_proved else ", and then the job was killed"
        evidence += "" if is_proved else " That points to RAM, and does not prove it."
        fix += f" {case.advise('more_ram')}"
    label = "growing workers" if growth.is_workers else "growing process"
    return Finding(kind="process_growth", label=label, title=title, evidence=evidence, fix=fix)


def _growth(case: Case) -> ProcessGrowth | None:
    host, request = case.incident.host, case.incident.request
    if not host or (request and request.value > host.job_bytes):
        return None  # Beside such a request, what the job held hardly matters.
    return None if _is_mostly_tensors(case) else host.growth


def _growth_explains(case: Case) -> bool:
    """Whether a process was still growing, by enough to matter, and the log names nothing more particular."""
    incident, growth, request = case.incident, _growth(case), case.incident.request
    if not (growth and incident.host and growth.is_recent) or case.runtime.place != "host":
        return False
    if growth.gained_bytes < _LARGE_GAIN * incident.host.job_bytes or incident.activity == "mapping_tensors":
        return False
    if case.verdict.cause == "unknown" and case.runtime.allocator_kind != "killer":
        return False  # A refusal far from the limit is about one large request.
    if incident.activity == "model_step" and case.runtime.supervisor == "rlimit":
        return False  # That limit is for each process, so the workers took nothing from the model.
    is_particular = incident.program or incident.activity or (request and request.value >= LARGE_REQUEST)
    return growth.is_workers or not is_particular


def _stop(growth: ProcessGrowth) -> str:
    if growth.is_workers and growth.is_recent:
        return (
            "Find what a worker keeps from one example to the next, such as a cache in the data set, and drop it or "
            "bound it. A worker also comes to hold its own copy of the data set's Python lists, so keep those as NumPy "
            "arrays. A lower `num_workers` or `prefetch_factor` helps only if each worker's memory levels off."
        )
    if growth.is_workers:
        return f"{_FEWER_WORKERS} Keep those as NumPy arrays."
    if growth.is_recent:
        return (
            "If it was in its first steps of training on a CPU, use a smaller batch. If it was loading data, read that "
            "in pieces. If it had run for longer, find what keeps a result of each step: `tracemalloc` or memray names "
            "the line."
        )
    return "It took that while it started, so load less at once: read or map the data in pieces."


def killed(case: Case) -> Finding | None:
    if case.runtime.allocator_kind != "killer" or _was_below_limit(case):
        return None
    in_loader = case.incident.activity == "data_loader"
    victim = case.incident.victim
    who = "A data loader worker" if in_loader else f"The process {victim}" if victim else "The job"
    hold_less = _FEWER_WORKERS if in_loader else case.advise("hold_less")
    if case.verdict.cause == "unknown":
        return Finding(
            kind="killed",
            label="killed",
            title=f"{who} was killed, which suggests that RAM ran out",
            evidence="A kill leaves no error in the job's own log. RAM is the usual reason, but a time limit or a "
            "person can send the same signal.",
            fix=f"{_CONFIRM} {hold_less} {case.advise('more_ram')}",
        )
    more_ram = case.advise("more_ram")
    return Finding(
        kind="host_memory",
        label="out of RAM",
        title=f"{who} was killed because RAM ran out",
        evidence="This is the host's memory, so settings for a device's memory change nothing.",
        fix=f"{more_ram} {hold_less}" if case.runtime.supervisor else f"{hold_less} {more_ram}",
    )


def shared_memory(case: Case) -> Finding | None:
    if case.runtime.place != "shared_memory":
        return None
    return Finding(
        kind="shared_memory",
        label="shared memory",
        title="Shared memory ran out" if case.verdict.cause != "unknown" else "Shared memory has probably run out",
        evidence="Processes pass data to each other through /dev/shm, which can be far smaller than the RAM.",
        fix=case.advise("more_ram", "hold_less"),
    )


def too_many_mappings(case: Case) -> Finding | None:
    if case.incident.activity != "mapping_tensors":
        return None
    return Finding(
        kind="mappings",
        label="too many mappings",
        title="The process has probably mapped too many shared tensors",
        evidence=f"Only {case.incident.request} was refused. Each tensor from a worker is one mapping, and Linux "
        "allows a process 65,530 by default.",
        fix="Keep copies (`x.clone()`) of what the data loader yields, not the tensors themselves. Or raise "
        "`vm.max_map_count`.",
    )


def out_of_ram(case: Case) -> Finding | None:
    """For a host allocator without a limit of its own, and for pinned memory."""
    incident, runtime = case.incident, case.runtime
    if runtime.place != "host" or runtime.allocator_kind == "killer" or incident.activity == "mapping_tensors":
        return None
    request, is_in_step = incident.request, incident.activity == "model_step"
    if runtime.settings.pinned:
        title = "Host memory ran out, not the device's"
        evidence = f"{incident.allocator or 'This'} is pinned RAM, for transfers to and from the device."
        fix = case.advise("hold_less", "more_ram")
    elif runtime.allocator_kind == "bfc":
        return None
    elif incident.activity == "fork":
        title = "There was too little RAM to start another process"
        evidence = "To fork, the system must be able to promise as much RAM again as the process holds."
        fix = (
            f"Start workers before loading data, use the `spawn` start method, or use fewer. {case.advise('more_ram')}"
        )
    elif incident.program and case.verdict.cause == "over_limit":
        return None  # `too_large` tells it.
    elif incident.program:
        title = f"A compiled program was refused {request} of RAM"
        evidence, fix = ONE_REQUEST, case.advise("use_less", "use_device")
    elif request and request.value >= LARGE_REQUEST:
        title = f"One request for {request} of RAM was refused"
        evidence = (
            f"It was for a {incident.shape} array." if incident.shape else "It is the host's memory, not a device's."
        )
        shrink = case.advise("split_tensor", "smaller_batch") if is_in_step else case.advise("split_tensor")
        fix = f"{shrink} A smaller type helps too. {case.advise('more_ram', 'use_device')}"
    elif _is_mostly_tensors(case) or _growth_explains(case):
        return None
    elif is_in_step:
        title = "RAM ran out in the middle of the model's step"
        evidence = (
            f"The traceback shows that the model was computing on the CPU when it was refused {request or 'a tensor'}. "
            "`tb-memplugin run --record` shows how much of the memory is weights, and how much is activations."
        )
        fix = case.advise("use_less", "more_ram", "use_device")
    else:
        only_suggested = incident.stated and incident.stated.cause == "unknown"
        title = "Host memory may have run out" if only_suggested else "Host memory ran out, not a device's"
        evidence = f"Even {request} was refused, so RAM was already full." if request else case.verdict.sentence
        if incident.host:
            evidence = f"The job's processes held {format_size(incident.host.job_bytes)} of RAM."
        fix = case.advise("hold_less", "more_ram", "use_device")
    return Finding(kind="host_memory", label="out of RAM", title=title, evidence=evidence, fix=fix)


def _is_mostly_tensors(case: Case) -> bool:
    """Then their roles say more than that RAM ran out."""
    roles, in_use = case.roles, case.incident.in_use
    return bool(roles and in_use and roles.total - roles.unknown > in_use.value / 2)


def pool_in_ram(case: Case) -> Finding | None:
    """A pool or tensors in RAM fail as on a device, so this comes after the findings about them."""
    runtime, is_pool = case.runtime, case.runtime.allocator_kind == "bfc"
    if runtime.place != "host" or runtime.settings.pinned or not (is_pool or _is_mostly_tensors(case)):
        return None
    return Finding(
        kind="host_memory",
        label="out of RAM",
        title="This is host memory, not a device's",
        evidence=f"{case.incident.allocator} allocates RAM, up to {runtime.settings.variable}."
        if is_pool
        else "The job's tensors are in RAM.",
        fix=case.advise("use_device"),
    )
