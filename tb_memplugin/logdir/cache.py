"""Keeps recently used columns in memory, up to a budget. What falls out is read again from its file."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from cachetools import LRUCache

DEFAULT_BUDGET = 1 << 30
T = TypeVar("T")


class Cache:
    def __init__(self, budget: int = DEFAULT_BUDGET) -> None:
        self._items: LRUCache[Hashable, tuple[Any, int]] = LRUCache(max(budget, 3), getsizeof=lambda item: item[1])
        self._lock = threading.Lock()
        self._loading: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()

    def get(self, key: Hashable, size: int, load: Callable[[], T]) -> T:
        """A page asks several things about one snapshot at once. One thread loads it, and the others wait."""
        with self._lock:
            loading = self._loading.setdefault(key, threading.RLock())
        with loading:
            if (value := self.peek(key)) is None:
                self.put(key, size, value := load())
        return cast(T, value)

    def peek(self, key: Hashable) -> Any:
        with self._lock:
            return self._items.get(key, (None,))[0]

    def put(self, key: Hashable, size: int, value: object) -> None:
        with self._lock:
            # Something huge must still stay while it is being looked at.
            self._items[key] = value, int(min(max(size, 1 << 12), self._items.maxsize // 3))
