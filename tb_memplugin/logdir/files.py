"""Discovery: the files under some paths, and the run that each belongs to."""

from __future__ import annotations

import os
import posixpath
import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import IO, Any

import fsspec

from ..formats.kinds import HEAD_BYTES, Kind, kind_by_head, kind_by_name, worth_opening

Paths = Sequence[str] | Mapping[str, str | None]  # as a mapping, each path with a name for its runs
_PROFILE_FOLDER = re.compile(r"/plugins/profile/[^/]+$")
_PASSED_OVER = frozenset([".git", ".ipynb_checkpoints", "__pycache__", "node_modules", "site-packages"])


@dataclass(frozen=True)
class Problem:
    path: str
    message: str


@dataclass(frozen=True)
class File:
    path: str  # as shown, and the root of every id: requests name files only through this
    run: str
    size: int
    version: tuple[object, ...]  # changes when the file does
    named: bool  # passed by its own path, so it is never passed over quietly
    filesystem: Any = field(repr=False, compare=False)
    location: str = field(repr=False)

    @property
    def name(self) -> str:
        return posixpath.basename(self.path)

    def open(self) -> IO[bytes]:
        stream: IO[bytes] = self.filesystem.open(self.location, "rb")
        return stream

    def read(self, size: int = -1) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def kind(self) -> Kind | None:
        if kind := kind_by_name(self.name):
            return kind
        return kind_by_head(self.name, self.read(HEAD_BYTES)) if self.named or worth_opening(self.name) else None


def discover(paths: Paths, report: Callable[[Problem], None]) -> Iterator[File]:
    roots = []
    for path in paths:
        try:
            filesystem, location = fsspec.core.url_to_fs(os.path.expanduser(path))
            filesystem.invalidate_cache()
            roots.append((path, filesystem, filesystem.info(location)))
        except (OSError, ImportError, ValueError) as error:  # ImportError: fsspec lacks the scheme's package
            report(Problem(path, reason(error)))
    names = paths if isinstance(paths, Mapping) else {}
    folders = [_folder(info) for path, _, info in roots if not names.get(path)]
    shared = posixpath.commonpath([posixpath.join("/", folder) for folder in folders]) if folders else "/"
    for path, filesystem, root in roots:
        name = names.get(path)
        base = _folder(root) if name else shared
        for info in _walk(filesystem, root, report):
            shown, run = (_relative(place, base, name) for place in (info["name"], _folder(info)))
            version = (info["size"], *(info.get(key) for key in ("mtime", "ino", "etag", "ETag", "updated", "created")))
            yield File(shown, run, info["size"], version, info is root, filesystem, info["name"])


def reason(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return "There is no such file or folder."
    return f"{error.strerror}." if isinstance(error, OSError) and error.strerror else str(error)


def _folder(info: dict[str, Any]) -> str:
    """A profile belongs to the run above its plugins folder."""
    if info["type"] == "directory":
        return str(info["name"])
    return _PROFILE_FOLDER.sub("", posixpath.dirname(info["name"]))


def _relative(place: str, base: str, name: str | None) -> str:
    relative = posixpath.relpath(posixpath.join("/", place), posixpath.join("/", base))
    # A name that is not UTF-8 could not be sent as JSON.
    return os.fsencode(f"{name}/{relative}" if name else relative).decode(errors="backslashreplace")


def _walk(filesystem: Any, root: dict[str, Any], report: Callable[[Problem], None]) -> Iterator[dict[str, Any]]:
    """Breadth first. Links are followed, as TensorBoard follows them, but no folder is entered twice."""
    waiting, links, entered = deque([root]), deque[dict[str, Any]](), set()
    while waiting or links:
        info = (waiting or links).popleft()
        try:
            if info.get("islink"):
                target = filesystem.info(os.path.realpath(info["name"]))
                info.update(target, name=info["name"])
            if info["type"] == "file":
                yield info
            elif info["type"] == "directory" and (identity := _identity(filesystem, info)) not in entered:
                entered.add(identity)
                for child in sorted(filesystem.ls(info["name"], detail=True), key=lambda child: child["name"]):
                    if posixpath.basename(child["name"]) not in _PASSED_OVER:
                        (links if child.get("islink") else waiting).append(child)
        except FileNotFoundError:
            continue  # a dangling link, or something that was just deleted
        except OSError as error:
            report(Problem(info["name"], reason(error)))


def _identity(filesystem: Any, info: dict[str, Any]) -> str:
    return str(os.path.realpath(info["name"]) if "file" in filesystem.protocol else info["name"])
