"""The memory of a process and all its descendants, with each page counted once.

Only memory that cannot be dropped counts: anonymous, shared and swapped pages, and not those of mapped files.
A process's total is cheap to read, but includes what it shares. Learning how much that is takes a walk over every
page, so it is done seldom, and the correction is applied to the cheap readings in between.
"""

import contextlib
import resource
from collections import defaultdict
from dataclasses import dataclass

from ...memory.host.samples import Limit, LimitKind, Process
from .proc import Figures, all_pids, identity_of

MOST_LISTED = 64
_STATUS = Figures("RssAnon", "RssShmem", "VmSwap", "VmSize", "VmPeak", "VmData", "VmHWM", "RssFile")
_PAGES = Figures("Pss", "Pss_Anon", "Pss_Shmem", "SwapPss", "Private_Dirty")
_RLIMITS: dict[LimitKind, int] = {"address_space": resource.RLIMIT_AS, "data": resource.RLIMIT_DATA}


@dataclass
class _Member:
    name: str
    stack: int = 0
    is_worker: bool = False
    resident: int = 0  # anonymous pages, swapped or not
    shared: int = 0  # the part of that which counts for another process
    mapped: int = 0  # of shared memory
    peak_address_space: int = 0
    peak_resident: int = 0  # with the pages of files
    most_of_files: int = 0
    data: int = 0
    unmapped: int = 0  # of its address space, since the peak of that

    @property
    def below_peak(self) -> int:
        return max(self.peak_resident - self.most_of_files - self.mapped - self.resident, 0)


class ProcessTree:
    def __init__(self, root: int) -> None:
        self._members = {root: _Member("")}
        self._seen = {root}
        self._unmapped = 0  # the shared memory that the process with the most of it does not map
        self.rlimits: dict[LimitKind, Limit] = {}  # as of the last sample, for the process with the least room

    def sample(self) -> list[Process]:
        self._adopt_new_processes()
        self.rlimits = {}
        for pid in list(self._members):
            self._update(pid)
        held = sorted(
            (Process(pid, m.name, m.is_worker, max(m.resident - m.shared, 0)) for pid, m in self._members.items()),
            key=lambda process: -process.bytes,
        )
        unlisted = sum(process.bytes for process in held[MOST_LISTED:])
        shared = self._most_mapped() and max(self._most_mapped() + self._unmapped, 0)
        sums = (Process(-1, "Smaller processes", False, unlisted), Process(-2, "Shared memory", False, shared))
        return held[:MOST_LISTED] + [each for each in sums if each.bytes]

    def below_peaks(self) -> int:
        """How much less the processes hold than each did at its peak, which the kernel keeps."""
        return sum(member.below_peak for member in list(self._members.values()))

    def peak_data(self) -> int:
        """What counted against `ulimit -d` at the peak of the largest process. The kernel keeps no such figure."""
        return max((m.data + min(m.below_peak, m.unmapped) for m in list(self._members.values())), default=0)

    def bytes_to_walk(self) -> int:
        """What `measure_sharing` would have to look at. A process alone shares nothing."""
        members = list(self._members.values())
        return sum(member.resident + member.mapped for member in members) if len(members) > 1 else 0

    def measure_sharing(self) -> None:
        """A worker is given the pages that are its alone. The rest go to the process that its family began with."""
        families = defaultdict(list)
        for pid, member in list(self._members.items()):
            families[member.stack].append((member, _PAGES.in_file(f"/proc/{pid}/smaps_rollup"), _resident(pid)))
        in_shared_memory = sum(pages.get("Pss_Shmem", 0) for family in families.values() for _, pages, _ in family)
        self._unmapped = max(in_shared_memory - self._most_mapped(), 0)
        for family in families.values():
            if not all(pages and resident for _, pages, resident in family):
                continue  # One has just ended, and its share would be missing.
            (first, _, first_resident), *workers = family
            for member, pages, resident in workers:
                member.shared = resident - _own(pages)
            in_workers = sum(_own(pages) for _, pages, _ in workers)
            first.shared = first_resident - (sum(_fair_share(pages) for _, pages, _ in family) - in_workers)

    def _most_mapped(self) -> int:
        return max((member.mapped for member in list(self._members.values())), default=0)

    def _adopt_new_processes(self) -> None:
        """A member stays one when its parent ends, so daemons such as Ray's are followed too."""
        pids = all_pids()
        new, self._seen = {pid: identity_of(pid) for pid in sorted(pids - self._seen)}, pids
        while children := {pid: each for pid, each in new.items() if each and each.parent in self._members}:
            for pid, identity in children.items():
                parent = self._members[identity.parent]
                member = self._members[pid] = _Member(identity.name, identity.stack)
                if identity.stack == parent.stack:  # At first, a fork shares all that its parent has.
                    member.is_worker, member.shared = True, min(_resident(pid), _resident(identity.parent))
                del new[pid]

    def _update(self, pid: int) -> None:
        member, identity, status = self._members[pid], identity_of(pid), _STATUS.in_file(f"/proc/{pid}/status")
        if identity is None or "VmSize" not in status:
            del self._members[pid]
            return
        if identity.stack != member.stack:  # It has started another program.
            member.stack, member.is_worker, member.shared = identity.stack, False, 0
        member.name, member.resident, member.mapped = identity.name, _resident_in(status), status.get("RssShmem", 0)
        member.peak_resident, member.data = status.get("VmHWM", 0), status["VmData"]
        member.unmapped = status["VmPeak"] - status["VmSize"]
        member.most_of_files = max(member.most_of_files, status.get("RssFile", 0))
        # The kernel keeps the peak, which catches a rise and fall between two samples.
        peaked, member.peak_address_space = status["VmPeak"] > member.peak_address_space, status["VmPeak"]
        used = {"address_space": status["VmPeak" if peaked else "VmSize"], "data": status["VmData"]}
        with contextlib.suppress(OSError):
            for kind, number in _RLIMITS.items():
                limit = Limit(used[kind], resource.prlimit(pid, number)[0])
                if limit.size != resource.RLIM_INFINITY and limit.room <= self.rlimits.get(kind, limit).room:
                    self.rlimits[kind] = limit


def _resident(pid: int) -> int:
    return _resident_in(_STATUS.in_file(f"/proc/{pid}/status"))


def _resident_in(status: dict[str, int]) -> int:
    return sum(status.get(name, 0) for name in ("RssAnon", "VmSwap"))


def _fair_share(pages: dict[str, int]) -> int:
    """Each page divided among those who map it. Before Linux 5.3, the pages of files cannot be left out."""
    return pages.get("Pss_Anon", pages["Pss"]) + pages.get("SwapPss", 0)


def _own(pages: dict[str, int]) -> int:
    return min(pages["Private_Dirty"], _fair_share(pages))
