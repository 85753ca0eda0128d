"""Where files live: on this machine, or behind an fsspec URL. Each is listed and read in the way that suits it."""

import io
import os
import posixpath
from collections import deque
from collections.abc import Callable, Iterator
from typing import IO, Any, NamedTuple, Protocol

from .cache import Cache
from .skipping import SKIPPED_FOLDERS, worth_listing

_DRIVERS = {
    "s3": "s3fs",
    "s3a": "s3fs",
    "gs": "gcsfs",
    "gcs": "gcsfs",
    "az": "adlfs",
    "abfs": "adlfs",
    "hdfs": "pyarrow",
}
BLOCK, MOST_AHEAD = 1 << 20, 16

OnError = Callable[[str, OSError], None]


class Item(NamedTuple):
    location: str
    size: int
    version: tuple[object, ...]  # changes when the file does
    modified: float | None = None  # seconds since the epoch


class Storage(Protocol):
    """One path that the user gave. Whatever goes wrong is raised as OSError."""

    root: str
    is_file: bool
    threads: int  # how many files are best read at once

    def walk(self, on_error: OnError, everything: bool = False) -> Iterator[Item]:
        """The files that may be worth reading, or else every file, once."""

    def open(self, item: Item) -> IO[bytes]: ...


def storage_for(path: str, cache: Cache) -> Storage:
    path = path.removeprefix("file://")
    return Remote(path, cache) if "://" in path else Local(path)


class Local:
    threads = 1

    def __init__(self, path: str) -> None:
        self.root = os.path.abspath(os.path.expanduser(path)).replace(os.sep, "/")
        os.stat(self.root)
        self.is_file = not os.path.isdir(self.root)

    def walk(self, on_error: OnError, everything: bool = False) -> Iterator[Item]:
        """Breadth first. Links are followed, as TensorBoard follows them, but no folder is entered twice."""
        if self.is_file:
            yield self._item(self.root)
            return
        folders, links, entered = deque([self.root]), deque[str](), set()
        counted: set[tuple[object, ...]] = set()
        while folders or links:
            folder = (folders or links).popleft()
            if (identity := os.path.realpath(folder)) in entered:
                continue
            entered.add(identity)
            for entry in self._entries(folder, on_error):
                try:
                    if entry.is_dir():
                        if everything or entry.name not in SKIPPED_FOLDERS:
                            (links if entry.is_symlink() else folders).append(posixpath.join(folder, entry.name))
                    elif (everything or worth_listing(entry.name)) and entry.is_file():
                        item = self._item(posixpath.join(folder, entry.name))
                        if item.version not in counted:
                            yield item
                        if everything:  # A version includes the inode, so links to one file share it.
                            counted.add(item.version)
                except FileNotFoundError:
                    continue  # just deleted
                except OSError as error:
                    on_error(entry.path, error)

    def open(self, item: Item) -> IO[bytes]:
        return open(item.location, "rb")

    @staticmethod
    def _entries(folder: str, on_error: OnError) -> list[os.DirEntry[str]]:
        try:
            return sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError as error:
            on_error(folder, error)
            return []

    @staticmethod
    def _item(path: str) -> Item:
        status = os.stat(path)
        return Item(
            path,
            status.st_size,
            (status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino),
            status.st_mtime,
        )


class Remote:
    threads = 16

    def __init__(self, url: str, cache: Cache) -> None:
        import fsspec

        self._cache = cache
        try:
            self._filesystem, self.root = fsspec.core.url_to_fs(url)
        except ImportError as error:
            scheme = url.partition("://")[0]
            fix = f"pip install {_DRIVERS[scheme]}" if scheme in _DRIVERS else error
            raise OSError(f"Reading {scheme}:// needs a driver: {fix}") from None
        except ValueError as error:
            raise OSError(str(error)) from None
        self._filesystem.invalidate_cache()
        self.is_file = self._ask("info", self.root)["type"] == "file"

    def walk(self, on_error: OnError, everything: bool = False) -> Iterator[Item]:
        """An object store lists a whole tree in one paged request."""
        for location, info in sorted(self._ask("find", self.root, detail=True).items()):
            *folders, name = location.removeprefix(self.root).split("/")
            if self.is_file or (name and (everything or (worth_listing(name) and SKIPPED_FOLDERS.isdisjoint(folders)))):
                stamps = (info.get(key) for key in ("ETag", "etag", "mtime", "updated", "created"))
                yield Item(location, info["size"], (info["size"], *stamps))

    def open(self, item: Item) -> IO[bytes]:
        return io.BufferedReader(_Ranged(item, self._cache, self._fetch))

    def _fetch(self, item: Item, starts: list[int]) -> list[bytes]:
        ends = [min(start + BLOCK, item.size) for start in starts]
        blocks: list[bytes] = self._ask("cat_ranges", [item.location] * len(starts), starts, ends)
        for block in blocks:
            if isinstance(block, Exception):
                raise _as_os_error(block)
        return blocks

    def _ask(self, method: str, *arguments: Any, **options: Any) -> Any:
        try:
            return getattr(self._filesystem, method)(*arguments, **options)
        except Exception as error:  # Each driver has errors of its own.
            raise _as_os_error(error) from None


def _as_os_error(error: Exception) -> OSError:
    if isinstance(error, FileNotFoundError):
        return error
    if isinstance(error, PermissionError):
        return OSError(f"Access is denied ({error}). Check the credentials, then reload.")
    return OSError(f"The storage could not be reached ({error or type(error).__name__}). Reload to try again.")


class _Ranged(io.RawIOBase):
    """Reads through a cache of blocks. The longer it reads straight on, the more blocks it asks for at once."""

    def __init__(self, item: Item, cache: Cache, fetch: Callable[[Item, list[int]], list[bytes]]) -> None:
        self._item, self._cache, self._fetch = item, cache, fetch
        self._position, self._ahead = 0, 1
        self._fetched: dict[int, bytes] = {}

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._item.size)[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        if self._position >= self._item.size:
            return 0
        start = self._position - self._position % BLOCK
        data = memoryview(self._block(start))[self._position - start :][: len(buffer)]
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)

    def _block(self, start: int) -> bytes:
        block: bytes | None = self._fetched.get(start) or self._cache.peek((self._item, start))
        if block is not None:
            return block
        self._ahead = min(2 * self._ahead, MOST_AHEAD) if start - BLOCK in self._fetched else 1
        ahead = range(start, min(start + self._ahead * BLOCK, self._item.size), BLOCK)
        starts = [at for at in ahead if at == start or self._cache.peek((self._item, at)) is None]
        self._fetched = dict(zip(starts, self._fetch(self._item, starts), strict=True))
        for at, block in self._fetched.items():
            self._cache.put((self._item, at), block)
        return self._fetched[start]
