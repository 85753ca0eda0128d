"""What a series is: its first value, its tallies, and its row in the catalogue."""

import json
import math
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from google.protobuf.message import DecodeError
from tensorboard.compat.proto import summary_pb2

from ..dtypes import dtype_name

PLUGIN_NAME = "memplugin"
MEMORY_DUMP = "memory_dump"
Rule = Literal["type_hint", "plugin_name", "value_field", "tensor"]


class Point(NamedTuple):
    offset: int  # where its record starts
    end: int
    step: int
    wall_time: float
    value: Any  # a Summary.Value


class Head(NamedTuple):
    """What a value says about itself. Writers put the metadata on a series' first value."""

    name: str
    by_node: bool  # named by its graph node, not by a tag
    field: str | None
    plugin: str
    stored_hint: str
    display_name: str
    description: str
    dtype: str | None
    shape: list[int] | None

    @property
    def is_single(self) -> bool:
        """Whether it has one element, in whatever shape."""
        return math.prod(self.shape or ()) == 1

    @classmethod
    def of(cls, name: str, value: Any) -> Head:
        field, metadata = value.WhichOneof("value"), value.metadata
        plugin, dtype, shape = metadata.plugin_data.plugin_name, None, None
        if field == "tensor":
            dtype, shape = dtype_name(value.tensor.dtype), [dim.size for dim in value.tensor.tensor_shape.dim]
        elif field == "simple_value":
            dtype, shape = "float32", []
        elif field == "image":
            dtype, shape = "encoded image", [value.image.height, value.image.width, value.image.colorspace]
        elif field == "audio":
            dtype, shape = "encoded audio", [value.audio.length_frames, value.audio.num_channels]
        elif field == "histo":
            dtype, shape = "float64", [len(value.histo.bucket)]
        hint = _stored_hint(metadata.plugin_data.content) if plugin == PLUGIN_NAME else ""
        return cls(
            name, not value.tag, field, plugin, hint, metadata.display_name, metadata.summary_description, dtype, shape
        )


class Tally(NamedTuple):
    values: int
    bytes: int
    first_step: int
    last_step: int
    lowest_step: int
    highest_step: int
    backwards: int  # how often the step fell
    repeated: int  # how often it stayed

    def then(self, later: Tally) -> Tally:
        return Tally(
            self.values + later.values,
            self.bytes + later.bytes,
            self.first_step,
            later.last_step,
            min(self.lowest_step, later.lowest_step),
            max(self.highest_step, later.highest_step),
            self.backwards + later.backwards + (later.first_step < self.last_step),
            self.repeated + later.repeated + (later.first_step == self.last_step),
        )


@dataclass(frozen=True)
class Hidden:
    """Why TensorBoard leaves out a series, or part of it."""

    extent: Literal["all", "part", "sampled"]
    reason: str
    fix: str


@dataclass(frozen=True)
class Series:
    run: str
    tag: str
    type_hint: str
    routed_by: Rule
    plugin_name: str | None
    display_name: str | None
    description: str | None
    dtype: str | None
    shape: list[int] | None
    count: int
    first_step: int
    last_step: int
    min_step: int
    max_step: int
    bytes: int
    contradiction: str | None
    hidden: list[Hidden]


def hints_in_graph(graph: Any) -> dict[str, str]:
    """A TensorSummary node carries its SummaryDescription as JSON."""
    hints = {}
    for node in graph.node:
        if node.op == "TensorSummary" and "description" in node.attr:
            try:
                description = json.loads(node.attr["description"].s)
                hint = description.get("typeHint") or description.get("type_hint")
            except ValueError, AttributeError, RecursionError:
                continue  # The attribute is free text, too.
            if hint and isinstance(hint, str):
                hints[node.name] = hint
    return hints


def _stored_hint(content: bytes) -> str:
    try:
        return str(summary_pb2.SummaryDescription.FromString(content).type_hint)
    except DecodeError:
        return ""
