"""The kernel's small text files. What is not there, such as a process that has just ended, reads as empty."""

import os
import re
from typing import NamedTuple


def read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read(1 << 16)
    except OSError:
        return b""


class Figures:
    """Some of the numbers in files of lines such as "RssAnon: 112 kB" or "oom_kill 3"."""

    def __init__(self, *names: str) -> None:
        self._pattern = re.compile(rf"\n({'|'.join(names)}):?\s+(\d+)( kB)?".encode())

    def in_file(self, path: str) -> dict[str, int]:
        found = self._pattern.findall(b"\n" + read(path))
        return {name.decode(): int(number) * (1024 if unit else 1) for name, number, unit in found}


class Identity(NamedTuple):
    name: str
    state: str
    parent: int
    stack: int  # Its address is random, so two processes have the same only if one was forked and ran nothing else.


def identity_of(pid: int) -> Identity | None:
    name, found, rest = read(f"/proc/{pid}/stat").partition(b"(")[2].rpartition(b")")
    if not found:
        return None
    fields = rest.split(maxsplit=26)
    return Identity(name.decode(errors="replace"), fields[0].decode(), int(fields[1]), int(fields[25]))


def is_stopped(pid: int) -> bool:
    identity = identity_of(pid)
    return identity is not None and identity.state in "Tt"


def all_pids() -> set[int]:
    return {int(name) for name in os.listdir("/proc") if name.isdecimal()}
