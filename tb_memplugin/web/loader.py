"""The entry point. An exception while importing it would kill TensorBoard, so it imports almost nothing."""

from typing import Any

from tensorboard.plugins import base_plugin


def size(text: str) -> int:
    from ..memory.sizes import parse_size

    return parse_size(text)


class MemoryLoader(base_plugin.TBLoader):  # type: ignore[misc]
    def define_flags(self, parser: Any) -> None:
        parser.add_argument_group("memplugin").add_argument(
            "--memplugin_cache_size",
            type=size,
            metavar="SIZE",
            help="How much the Memory tab keeps of parsed files. The rest is read again. (default: 1GiB)",
        )

    def load(self, context: Any) -> Any:
        from .plugin import MemoryPlugin

        return MemoryPlugin(context)
