"""The entry point. An exception while importing it would kill TensorBoard, so it imports almost nothing."""

from __future__ import annotations

from typing import Any

from tensorboard.plugins import base_plugin


class MemoryLoader(base_plugin.TBLoader):  # type: ignore[misc]
    def load(self, context: Any) -> Any:
        from .plugin import MemoryPlugin

        return MemoryPlugin(context)
