"""What TensorBoard's tabs make of each kind of value. A tag belongs to one tab, whatever it holds later."""

from .routing import HANDLERS
from .series import Head
from .server import Server

_PLUGIN_BY_FIELD = {handler.field: handler.plugin for handler in HANDLERS.values() if handler.field}
_NOUNS = {"scalars": "scalar", "histograms": "histogram", "images": "image", "pr_curves": "PR curve"}


def plugin_of(head: Head) -> str | None:
    """A legacy field outranks the metadata."""
    return _PLUGIN_BY_FIELD.get(head.field or "") or head.plugin or None


def noun_for(plugin: str) -> str:
    return _NOUNS.get(plugin, plugin)


def is_one_number(head: Head) -> bool:
    return head.field in ("simple_value", "tensor") and head.dtype != "string" and head.is_single


def is_shown(head: Head, plugin: str, server: Server) -> bool:
    """Whether the plugin's tab shows such a value as what it is."""
    if plugin_of(head) not in (None, plugin):
        return False
    if head.field != "tensor":
        return head.field is not None
    if plugin == "scalars":
        return (head.dtype, head.shape) == ("float32", []) if server.fast else is_one_number(head)
    has_strings = head.dtype == "string"
    if plugin == "text":
        return has_strings
    return bool(head.shape) and has_strings == (plugin in ("images", "audio"))


def fails_request(head: Head, plugin: str, server: Server) -> bool:
    """Whether one such value makes the plugin answer with an error for the whole tag."""
    if plugin == "text":
        fields = ("tensor", "histo") if server.fast else ("tensor", "histo", "simple_value")
        return head.field in fields and head.dtype != "string"
    if plugin == "scalars" and not server.fast:
        return head.field in ("histo", "image", "audio") or not head.is_single
    return False
