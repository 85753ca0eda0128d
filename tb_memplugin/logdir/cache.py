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
            with self._lock:
                item = self._items.get(key)
            if item is None:
                # Something huge must still stay while it is being looked at.
                item = load(), int(min(max(size, 1 << 14), self._items.maxsize // 3))
                with self._lock:
                    self._items[key] = item
        return cast(T, item[0])
