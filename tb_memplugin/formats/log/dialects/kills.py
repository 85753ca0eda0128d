"""What is printed when a process is killed: by those who killed it for its RAM, and by those who only saw it die."""

from dataclasses import replace
from typing import Any

from ....memory.allocators.shortage import Verdict
from ....memory.failures.incident import Incident, is_unproved_kill
from ....memory.runtime import Runtime, Supervisor
from ....memory.sizes import KIB
from ..dialect import Dialect, Message
from ..phrase import Phrase
from ..printed import NUMBER, amount
from ..statements import Detail

DIALECT = Dialect()
message = DIALECT.message

_KILLED = Runtime(place="host", allocator_kind="killer")
_BY_KERNEL = "The kernel killed a process, because RAM had run out."
_RESIDENT = Phrase(r"anon-rss:(\d{1,15}kB)")
_IN_CGROUP = Phrase(r"Memory cgroup out of memory|CONSTRAINT_MEMCG")


def _proved(sentence: str, supervisor: Supervisor | None = None, **figures: Any) -> Incident:
    return Incident(runtime=replace(_KILLED, supervisor=supervisor), stated=Verdict("exhaustion", sentence), **figures)


def _suggested(what_happened: str, supervisor: Supervisor | None = None, **more: Any) -> Incident:
    sentence = f"{what_happened} That suggests that RAM ran out, and does not prove it."
    return Incident(runtime=replace(_KILLED, supervisor=supervisor), stated=Verdict("unknown", sentence), **more)


@message(
    scan_for=("Killed", "ut of memory: Kill", "oom-kill", "oom_reaper"),
    pattern=r"(?:Killed|oom_reaper: reaped) process (?P<pid>\d{1,9}) \((?P<name>[^\n]{1,20}?)\)"
    r"|invoked oom-killer|oom-kill:constraint|ut of memory: Kill process",
)
def kernel_killed(found: Message) -> Incident:
    rest_of_line = found.after.first_line
    # The reaper's line gives the figures after it has freed the memory.
    resident = None if "reaped" in found.matches[0][0] else _RESIDENT.search(rest_of_line)
    in_cgroup = _IN_CGROUP.search(found.widened(len(found.before[-30:]), len(rest_of_line)))
    return _proved(
        _BY_KERNEL,
        "cgroup" if in_cgroup else None,
        victim=f"{found['name']} ({found['pid']})" if found["pid"] else None,
        in_use=amount(resident[1]) if resident else None,
    )


@message(
    scan_for=("memory: usage",),
    pattern=r"memory: usage (?P<in_use>\d{1,15}kB), limit (?P<limit>\d{1,15}kB)",
    stands_alone=False,
    comes_first=True,
)
def cgroup_usage(found: Message) -> Detail:
    figures: dict[str, Any] = found.amounts("in_use", "limit")

    def add_to(incident: Incident) -> Incident:
        is_kill = incident.runtime.allocator_kind == "killer"
        return replace(incident.with_runtime(Runtime(supervisor="cgroup")), **figures) if is_kill else incident

    return Detail(add_to, about="next")


@message(
    scan_for=("killed", "VmRSS"),
    pattern=r"systemd-oomd killed|(?:sending SIG(?:TERM|KILL) to|[Kk]illing) process (?P<unread>[^\n]{1,200}?)VmRSS:? "
    r"(?P<in_use>\d{1,12} MiB)",
)
def daemon_killed(found: Message) -> Incident:
    return _proved(
        "The system's memory monitor killed a process to keep RAM from running out.",
        in_use=found.amounts("in_use").get("in_use"),
    )


@message(
    scan_for=("oom-kill", "oom_kill", "Out Of Memory", "job memory limit", "killed", "OUT_OF_ME"),
    pattern=r"Detected \d{1,9} oom[-_]kill event|tasks? [\d,-]{1,200}: Out Of Memory|Exceeded job memory limit(?! at "
    r"some)"
    r"|exceeded (?:virtual )?memory limit \(\d{1,20} > \d{1,20}\), being killed|State: OUT_OF_MEMORY|OUT_OF_ME\+"
    r"|OUT_OF_MEMORY(?<!_OUT_OF_MEMORY)[\s|]+0:125",
)
def slurm_killed(found: Message) -> Incident:
    return _proved("Slurm reports that the job reached its memory limit, and was killed for it.", "slurm")


@message(
    scan_for=("killed", "TERM_MEMLIMIT"),
    pattern=r"PBS: job killed: p?v?mem [\w\s]{1,50}?exceeded limit|(?P<lsf>TERM_MEMLIMIT)",
)
def other_scheduler_killed(found: Message) -> Incident:
    name = "LSF" if found["lsf"] else "PBS"
    return _proved(
        f"{name} reports that the job passed its memory limit, and was killed for it.", "lsf" if found["lsf"] else "pbs"
    )


@message(
    scan_for=("Killed", "low on resource"),
    pattern=r"OOMKilled(?:(?P<docker>\\?\"?\s?[:=]\s*[Tt]rue)|(?<!==\s.OOMKilled)(?!\\?\"?\s?[:=]|\}))"
    r"|(?P<evicted>node was low on resource: memory)",
)
def container_killed(found: Message) -> Incident:
    if found["evicted"]:
        return _proved("Kubernetes evicted the pod, because its node was low on RAM.", "kubernetes")
    return _proved("The container was killed for its RAM.", "docker" if found["docker"] else "kubernetes")


_RAY_FIGURES = Phrase(rf"(?:was |is used \()(?P<in_use>{NUMBER})(?:GB)?(?: used)? / (?P<total>{NUMBER})\s?GB")


@message(
    scan_for=("killed", "ory on node"),
    pattern=r"killed due to the node running low on memory|of the memory on node(?=\s)"
    r"|[1-9]\d{0,5} Workers \(tasks / actors\) killed due to memory pressure",
    reach=KIB,
)
def ray_killed(found: Message) -> Incident:
    node = _RAY_FIGURES.search(found.after)
    figures = {"in_use": amount(f"{node['in_use']} GiB"), "limit": amount(f"{node['total']} GiB")} if node else {}
    return _proved("Ray killed a worker, because its node was about to run out of RAM.", "ray", **figures)


@message(
    scan_for=("available RAM", "to allocate more", "instance type with", "out-of-memory"),
    pattern=r"crashed after using all available RAM|notebook tried to allocate more memory than is available"
    r"|use an instance type with more memory|ran out-of-memory and exited",
)
def service_killed(found: Message) -> Incident:
    return _proved("The service that ran the job reports that it used all of its RAM.")


@message(scan_for=("Killed",), pattern=r"DataLoader worker \(pid \d{1,9}\) is killed by signal: Killed")
def data_loader_killed(found: Message) -> Incident:
    return _suggested("One of the data loader's workers was killed.", activity="data_loader")


_WORKER_VANISHED = _suggested("One of the data loader's workers ended without a word.", activity="data_loader")
_WORKER_SAID_WHY = Detail(
    lambda incident: None if incident.stated == _WORKER_VANISHED.stated else incident, about="next", within_lines=200
)


@message(scan_for=("(pid(s)",), pattern=r"DataLoader worker \(pid\(s\) [\d,\s]{1,200}\) exited unexpectedly")
def data_loader_vanished(found: Message) -> Incident:
    """From Python 3.14 on, a worker is the fork server's child. PyTorch then cannot learn which signal ended it."""
    return _WORKER_VANISHED


@message(
    scan_for=("encountered in worker", "DataLoader worker", "in _bootstrap", "in spawn_main", "in _serve_one"),
    pattern=r"Unexpected (?:segmentation fault|floating-point exception) encountered in worker"
    r"|DataLoader worker \(pid \d{1,9}\) (?:is killed by signal: (?!Killed|Bus)\w|exited unexpectedly with exit code)"
    r"|in (?:_bootstrap|spawn_main|_serve_one)\b",
    stands_alone=False,
    comes_first=True,
)
def data_loader_ended_otherwise(found: Message) -> Detail:
    """Another signal, an exit code, or a traceback of the worker's own."""
    return _WORKER_SAID_WHY


@message(
    scan_for=("exitcode", "de = -9", "de -9", "SIGKILL", "signal 9"),
    pattern=r"exitcode\s*: -9\b|(?:return code =|with (?:exit )?code) -9\b|Signal 9 \(SIGKILL\) received"
    r"|died with <Signals\.SIGKILL|terminated (?:with|by) signal SIGKILL|exited on signal 9\b|SIGKILL\(-9\)",
)
def launcher_saw_kill(found: Message) -> Incident:
    return _suggested("The launcher reports that a process was killed with signal 9.")


@message(
    scan_for=("de 137", "(137)", "xit Code", "ExitCode"),
    pattern=r"(?:[Ee]xit|with) [Cc]ode:? \(?137\b|Exited \(137\)|ExitCode\"?:\s*137\b",
)
def exit_code_of_a_kill(found: Message) -> Incident:
    return _suggested("The job ended with exit code 137, which means that it was killed with signal 9.")


@message(
    scan_for=("Killed", "killed", "已杀死"),
    # Bash's and Slurm's forms, zsh's, and then the word alone at the end of a line, perhaps after a progress bar
    pattern=r"line \d{1,6}: \d{1,9} Killed|tasks? [\d,-]{1,200}: Killed|(?:zsh:|(?<![^\n])\d{1,9}) killed\b"
    r"|已杀死(?=\s)|Killed(?<![A-Za-z]Killed)(?<![A-Za-z][^\S\n]Killed)(?:: 9)?(?=[^\S\n]*(?:\n|$))",
)
def shell_saw_kill(found: Message) -> Incident:
    return _suggested("The shell reports that the process was killed.")


@message(
    scan_for=("DUE TO", "Child process"),
    pattern=r"DUE TO (?:TIME LIMIT|PREEMPTION|JOB REQUEUE|NODE FAILURE)"
    r"|Child process with PID \d{1,9} terminated with code (?!-9)-?\d{1,3}\. Forcefully",
    stands_alone=False,
    comes_first=True,
)
def killed_for_another_reason(found: Message) -> Detail:
    return _NOT_FOR_RAM


def _unless_only_suggested(incident: Incident) -> Incident | None:
    return None if is_unproved_kill(incident) else incident


_NOT_FOR_RAM = Detail(_unless_only_suggested, about="all", alone="It names another reason for the end of the job.")
