"""Divides a track by the process that wrote each snapshot. A folder can hold restarts, several ranks or a sweep."""

import re
from itertools import pairwise

from ..logdir.contents import StoredSnapshot

# The word before a number in a file's name can tell whether the number counts a job's progress or is a setting.
_NUMBER = re.compile(r"([a-z]*)[-_=.]?(\d+)")
_PROGRESS = re.compile(r"(.*(step|iter|iteration|epoch|snap|snapshot|mem|memory|dump|ckpt|checkpoint|oom)|i|it|ep|t)?")
_SETTING = re.compile(r".*(layers?|depth|width|size|len|length|dim|hidden|heads|seq|ctx|bs|run|trial|seed)|[bdhln]")


def by_process(members: list[StoredSnapshot]) -> list[list[StoredSnapshot]]:
    """Each process's snapshots in order. The process that began last comes last."""
    if members[0].origin == "torch" and _is_sweep(members):
        return [[snapshot] for snapshot in members]
    processes: list[list[StoredSnapshot]] = []
    holder: dict[int, int] = {}  # the latest process to have a region at each address
    for snapshot in members:
        known = max((holder[address] for address in snapshot.digest.regions if address in holder), default=None)
        if known is None or _is_restart(processes[known][-1], snapshot):
            known = len(processes)
            processes.append([])
        processes[known].append(snapshot)
        holder |= dict.fromkeys(snapshot.digest.regions, known)
    return processes


def _is_restart(before: StoredSnapshot, after: StoredSnapshot) -> bool:
    """For a new process that was given the same addresses."""
    if (after.step or 0) < (before.step or 0):
        return True
    old, new = before.digest.figures, after.digest.figures
    # A job can also reset the allocator's count, but it then keeps its memory.
    counts_anew = (new.allocation_count or 0) < (old.allocation_count or 0)
    is_new_file = after.origin == "event" and after.path != before.path
    return (counts_anew or is_new_file) and (new.in_use_bytes or 0) < 0.9 * (old.in_use_bytes or 0)


def _is_sweep(members: list[StoredSnapshot]) -> bool:
    """Whether the names differ in a setting. After a word that does not tell, uneven numbers are taken for one."""
    names = (_NUMBER.findall(snapshot.path.rpartition("/")[2].lower()) for snapshot in members)
    for column in zip(*names, strict=False):
        word, numbers = column[0][0], sorted({int(number) for _, number in column})
        if len(numbers) > 1 and not _PROGRESS.fullmatch(word):
            gaps = {b - a for a, b in pairwise(numbers)}
            is_time = numbers[0] > 10**7
            if _SETTING.fullmatch(word) or (len(gaps) > 1 and not is_time):
                return True
    return False
