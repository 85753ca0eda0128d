"""Discovery: the files under some paths, and the run that each belongs to."""

import importlib
import os
import posixpath
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice
from typing import IO

from ..errors import FormatError
from ..formats.format import Format, suffix_of
from ..formats.registry import HEAD_BYTES, format_by_head, format_by_name
from ..memory.sizes import GIB, MIB
from .cache import Cache
from .skipping import PACKINGS, data_sets, unpacked_name
from .storage import Item, Storage, storage_for

Paths = Mapping[str, str | None]  # each path, with a name for its runs if it has one
LARGEST_WHOLE = 2 * GIB - 1  # protobuf's own limit
_PIECE = 16 * MIB
_PROFILE_FOLDER = re.compile(r"/plugins/profile/[^/]+$")


@dataclass(frozen=True)
class Problem:
    path: str
    message: str


@dataclass(frozen=True)
class File:
    path: str  # as shown, and the root of every id: requests name files only through this
    run: str
    item: Item
    named: bool  # passed by its own path, so it is never passed over quietly
    storage: Storage | None = field(default=None, repr=False, compare=False)

    @property
    def name(self) -> str:
        """Without the suffix of its compression, if it has one."""
        return unpacked_name(self.path.rpartition("/")[2])

    @property
    def is_packed(self) -> bool:
        """Then `size` is not that of its contents, and it cannot be read on from where it ended."""
        return suffix_of(self.path) in PACKINGS

    @property
    def size(self) -> int:
        return self.item.size

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        assert self.storage
        with self.storage.open(self.item) as stream:
            if not self.is_packed:
                yield stream
                return
            name, damaged = PACKINGS[suffix_of(self.path)]
            try:
                packing = importlib.import_module(f"compression.{name}")
            except ImportError:
                raise FormatError(f"It cannot be unpacked, because this Python was built without {name}.") from None
            try:
                yield packing.open(stream)
            except (EOFError, zlib.error, getattr(packing, damaged, EOFError)) as error:
                raise FormatError(
                    f"It cannot be unpacked: {error}. It may be cut short, or still being written."
                ) from None

    def read(self, size: int = -1) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def read_whole(self) -> bytes:
        if self.size <= LARGEST_WHOLE:
            with self.open() as stream:
                # In pieces, so that a small packed file neither claims 2 GiB nor unpacks to more than that.
                pieces = iter(partial(stream.read, _PIECE), b"") if self.is_packed else [stream.read()]
                data = b"".join(islice(pieces, LARGEST_WHOLE // _PIECE + 1))
            if len(data) <= LARGEST_WHOLE:
                return data
        raise FormatError("Files of this kind are read up to 2 GiB, and this one is larger.")

    def format(self) -> Format | None:
        return format_by_name(self.name) or format_by_head(self.name, self.read(HEAD_BYTES))


class Discovery:
    """One look at the paths. `problems` fills as `files` is consumed."""

    def __init__(self, paths: Paths, cache: Cache) -> None:
        self.problems: list[Problem] = []
        self.unreachable: list[Problem] = []  # paths that could not be listed at all
        self.interrupted = False  # whether one of those may well be there, and just not answer
        self._names, self._storages = paths, dict[str, Storage]()
        for path in paths:
            try:
                self._storages[path] = storage_for(path, cache)
            except OSError as error:
                self._lost(path, error)

    @property
    def threads(self) -> int:
        return max((storage.threads for storage in self._storages.values()), default=1)

    def files(self, everything: bool = False) -> Iterator[File]:
        """Those that may be worth reading, or else all."""
        folders = [_root_folder(storage) for path, storage in self._storages.items() if not self._names[path]]
        shared = posixpath.commonpath([posixpath.join("/", folder) for folder in folders]) if folders else "/"
        for path, storage in self._storages.items():
            name = self._names[path]
            shown = cache(partial(_relative, base=_root_folder(storage) if name else shared, name=name))
            try:
                for item in storage.walk(self._unreadable, everything):
                    folder, _, leaf = item.location.rpartition("/")
                    place = f"/{shown(folder)}/{_text(leaf)}".replace("/./", "/")[1:]
                    yield File(place, shown(_PROFILE_FOLDER.sub("", folder)), item, storage.is_file, storage)
            except OSError as error:
                self._lost(path, error)

    def without_data_sets(self, files: Iterable[File]) -> list[File]:
        found = list(files)
        left_out = set()
        for kind, paths in data_sets([file.path for file in found if not file.named]).items():
            message = (
                f"{len(paths):,} files like this one ({kind}) were taken for data, and not opened. If one is a log "
                'or a snapshot, put "log" or "snapshot" in its name.'
            )
            self.problems.append(Problem(paths[0], message))
            left_out.update(paths)
        return [file for file in found if file.path not in left_out]

    def _unreadable(self, place: str, error: OSError) -> None:
        self.problems.append(Problem(_text(place), reason(error)))

    def _lost(self, path: str, error: OSError) -> None:
        self.unreachable.append(Problem(_text(path), reason(error)))
        self.interrupted |= not isinstance(error, FileNotFoundError)


def reason(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return "There is no such file or folder."
    return f"{error.strerror}." if error.strerror else str(error)


def _root_folder(storage: Storage) -> str:
    """A profile belongs to the run above its plugins folder."""
    return _PROFILE_FOLDER.sub("", posixpath.dirname(storage.root)) if storage.is_file else storage.root


def _relative(place: str, base: str, name: str | None) -> str:
    relative = posixpath.relpath(posixpath.join("/", place), posixpath.join("/", base))
    return _text(f"{name}/{relative}" if name else relative)


def _text(name: str) -> str:
    """A name that is not UTF-8 could not be sent as JSON."""
    return os.fsencode(name).decode(errors="backslashreplace")
