"""Debug watches: as saved in DebugOptions, or rebuilt from the nodes that the debugger inserted."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Watch:
    run: str
    source: str
    node_name: str
    output_slot: int
    debug_ops: list[str]
    debug_urls: list[str]
    tolerates_failures: bool | None = None
    global_step: int | None = None
    reset_disk_byte_usage: bool | None = None
    in_graph: bool | None = None  # None when there is no graph to check against


def watches_in_options(options: Any, run: str, source: str) -> list[Watch]:
    return [
        Watch(
            run=run,
            source=source,
            node_name=watch.node_name,
            output_slot=watch.output_slot,
            debug_ops=list(watch.debug_ops),
            debug_urls=list(watch.debug_urls),
            tolerates_failures=watch.tolerate_debug_op_creation_failures,
            global_step=options.global_step,
            reset_disk_byte_usage=options.reset_disk_byte_usage,
        )
        for watch in options.debug_tensor_watch_opts
    ]


def watches_in_run_metadata(metadata: Any, run: str, source: str) -> list[Watch]:
    watches: dict[tuple[str, ...], Watch] = {}
    for graph in metadata.partition_graphs:
        # The debugger numbers a tensor's nodes in the order of the watch's ops.
        nodes = (node for node in graph.node if node.name.startswith("__dbg_") and "tensor_name" in node.attr)
        for node in sorted(nodes, key=lambda node: node.name):
            tensor = node.attr["tensor_name"].s.decode(errors="replace")
            urls = [url.decode(errors="replace") for url in node.attr["debug_urls"].list.s]
            name, _, slot = tensor.rpartition(":")
            watch = Watch(run, source, *((name, int(slot)) if slot.isdecimal() else (tensor, 0)), [], urls)
            watches.setdefault((tensor, *urls), watch).debug_ops.append(node.op)
    return list(watches.values())
