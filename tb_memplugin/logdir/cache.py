"""Keeps recently used columns in memory, up to a budget. What falls out is read again from its file."""

import threading
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, cast
from weakref import WeakValueDictionary

from cachetools import LRUCache

DEFAULT_BUDGET = 1 << 30
_LEAST = 1 << 12  # for the key, and the Python objects around the columns


class _Item(NamedTuple):
    value: Any
    size: int
    on_drop: Callable[[Any], None] | None


class Cache:
    """A value counts for its `footprint` in bytes, if it has one."""

    def __init__(self, budget: int = DEFAULT_BUDGET) -> None:
        self._items: LRUCache[Hashable, _Item] = LRUCache(max(budget, 3), getsizeof=lambda item: item.size)
        self._lock = threading.Lock()
        self._forgotten: list[Hashable] = []
        self._loading: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()

    def get[T](self, key: Hashable, load: Callable[[], T]) -> T:
        """A page asks several things about one snapshot at once. One thread loads it, and the others wait."""
        with self._lock:
            loading = self._loading.setdefault(key, threading.RLock())
        with loading:
            if (value := self.peek(key)) is None:
                self.put(key, value := load())
        return cast(T, value)

    def peek(self, key: Hashable) -> Any:
        with self._lock:
            return self._items[key].value if key in self._items else None

    def put[T](self, key: Hashable, value: T, on_drop: Callable[[T], None] | None = None) -> None:
        # Something huge must still stay while it is being looked at.
        size = min(_LEAST + _footprint(value), int(self._items.maxsize) // 3)
        with self._lock:
            while self._forgotten:
                self._items.pop(self._forgotten.pop(), None)
            while self._items.currsize + size > self._items.maxsize:
                _, dropped = self._items.popitem()
                if dropped.on_drop:
                    dropped.on_drop(dropped.value)
            self._items[key] = _Item(value, size, on_drop)

    def forget(self, key: Hashable) -> None:
        """Safe in a finalizer, which may run while this thread holds the lock."""
        self._forgotten.append(key)


def _footprint(value: object) -> int:
    if isinstance(value, list | tuple):
        return sum(map(_footprint, value))
    return len(value) if isinstance(value, bytes) else getattr(value, "footprint", 0)
