"""Keeps recently used columns in memory, up to a bound. What falls out is read again from its file."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from cachetools import LRUCache

CAPACITY = 1 << 30
T = TypeVar("T")


class Cache:
    def __init__(self) -> None:
        self._items: LRUCache[Hashable, tuple[Any, int]] = LRUCache(CAPACITY, getsizeof=lambda item: item[1])
        self._lock = threading.Lock()

    def get(self, key: Hashable, size: int, load: Callable[[], T]) -> T:
        with self._lock:
            item = self._items.get(key)
        if item is None:
            # Something huge must still stay while it is being looked at.
            item = load(), min(max(size, 1 << 16), CAPACITY // 3)
            with self._lock:
                self._items[key] = item
        return cast(T, item[0])
