"""Every series resolves to a SummaryDescription, and one table says what handles its type hint."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from . import previews
from .hparams import hparams
from .previews import Mismatch, Preview, TensorTable
from .series import MEMORY_DUMP, Head, Rule


@dataclass(frozen=True)
class Handler:
    preview: Callable[[Any], Preview]
    expects: str
    accepts: Callable[[Head], bool]
    plugin: str | None = None  # the plugin name that implies this hint
    field: str | None = None  # the legacy Summary.Value field that does
    feeds_memory_page: bool = False


def _is_string(head: Head) -> bool:
    return head.dtype == "string"


def _is_numeric(head: Head) -> bool:
    return head.field == "tensor" and not _is_string(head)


HANDLERS = {
    "scalar": Handler(
        previews.scalar, "one number", lambda h: _is_numeric(h) and h.is_single, "scalars", "simple_value"
    ),
    "histogram": Handler(previews.histogram, "numbers", _is_numeric, "histograms", "histo"),
    "image": Handler(previews.image, "encoded images", _is_string, "images", "image"),
    "audio": Handler(previews.audio, "encoded audio", _is_string, "audio", "audio"),
    "text": Handler(previews.text, "strings", _is_string, "text"),
    MEMORY_DUMP: Handler(previews.dump, "one string", lambda h: _is_string(h) and h.is_single, feeds_memory_page=True),
    "hparams": Handler(hparams, "its metadata", lambda h: True),
    "tensor": Handler(previews.table, "a tensor", lambda h: h.field == "tensor"),
}
_BY_PLUGIN = {handler.plugin: hint for hint, handler in HANDLERS.items() if handler.plugin}
_BY_FIELD = {handler.field: hint for hint, handler in HANDLERS.items() if handler.field}


def route(head: Head, graph_hints: dict[str, str]) -> tuple[str, Rule]:
    """The type hint, and the rule that decided it."""
    if explicit := head.stored_hint or (head.by_node and graph_hints.get(head.name)):
        return explicit, "type_hint"
    if head.plugin:
        return _BY_PLUGIN.get(head.plugin, head.plugin), "plugin_name"
    return _by_data(head)


def _by_data(head: Head) -> tuple[str, Rule]:
    if head.field in _BY_FIELD:
        return _BY_FIELD[head.field], "value_field"
    if head.shape == []:
        return "text" if _is_string(head) else "scalar", "tensor"
    return "tensor", "tensor"


def hint_of(value: Any, series_hint: str) -> str:
    """One tag can hold several kinds of value. One that says what it is goes by that, and any other by its series."""
    field = value.WhichOneof("value")
    if not value.HasField("metadata"):  # most values, for which a Head would cost more than all else
        return _BY_FIELD.get(field, series_hint)
    if (plugin := value.metadata.plugin_data.plugin_name) in _BY_PLUGIN:
        return _BY_PLUGIN[plugin]
    return route(Head.of("", value), {})[0] if plugin else _BY_FIELD.get(field, series_hint)


def feeds_memory_page(head: Head, graph_hints: dict[str, str]) -> bool:
    handler = HANDLERS.get(route(head, graph_hints)[0])
    return handler is not None and handler.feeds_memory_page


def contradiction(hint: str, head: Head) -> str | None:
    handler = HANDLERS.get(hint)
    if handler is None or head.field is None or head.field == handler.field or handler.accepts(head):
        return None
    return f'The hint "{hint}" needs {handler.expects}, but the data is {head.dtype}{head.shape}.'


def preview(hint: str, value: Any) -> tuple[Preview, str | None]:
    """By the hint if the value bears it out. Otherwise by the data itself, with what went against the hint."""
    objection = None
    for attempt in dict.fromkeys((hint, _by_data(Head.of("", value))[0], "tensor")):
        if attempt in HANDLERS:
            try:
                return HANDLERS[attempt].preview(value), objection
            except Mismatch as mismatch:
                objection = objection or f'This value cannot be shown as "{attempt}": {mismatch}.'
    # A value can be nothing but metadata.
    content = value.metadata.plugin_data.content[: previews.LONGEST_CELL]
    return TensorTable("bytes", [], [[repr(content)]], None), objection
