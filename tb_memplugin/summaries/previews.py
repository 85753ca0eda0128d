"""One value as something to draw. Each function raises Mismatch for a value that is not of its kind."""

import math
import zlib
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from tensorboard.compat.proto import types_pb2

from ..dtypes import dtype_name
from .buckets import BARS, Buckets, evened

MOST_ELEMENTS = 1 << 26
TABLE_ROWS, TABLE_COLUMNS, LONGEST_CELL, LONGEST_TEXT = 100, 24, 2000, 200_000
_TILE_ROWS = 10
# Only formats that a browser cannot run are served under their own type.
_MEDIA_TYPES = {
    b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg", b"GIF8": "image/gif", b"BM": "image/bmp",
    b"RIFF": "audio/wav", b"OggS": "audio/ogg", b"fLaC": "audio/flac", b"ID3": "audio/mpeg",
}  # fmt: skip


class Mismatch(ValueError):  # noqa: N818
    """The value is not what its type hint says."""


@dataclass(frozen=True)
class Scalar:
    value: float | None
    text: str  # every digit that was written. JSON has no NaN, no infinity and no 64-bit integer.
    kind: Literal["scalar"] = "scalar"


@dataclass(frozen=True)
class Histogram:
    buckets: list[list[float]]  # as written: left edge, right edge, count
    bars: list[list[float]]  # the same in buckets of one width
    kind: Literal["histogram"] = "histogram"


@dataclass(frozen=True)
class Media:
    kind: Literal["image", "audio"]
    types: list[str]
    checksums: list[int]  # They go into each item's URL, since a browser keeps showing the picture of a known one.
    _items: list[bytes]

    def item(self, index: int) -> tuple[bytes, str]:
        return self._items[index], self.types[index]


@dataclass(frozen=True)
class TextValue:
    text: str
    omitted: str | None
    kind: Literal["text"] = "text"


@dataclass(frozen=True)
class TensorTable:
    dtype: str
    shape: list[int]
    rows: list[list[str]]
    omitted: str | None
    kind: Literal["tensor"] = "tensor"


@dataclass(frozen=True)
class Fields:
    title: str
    rows: list[list[str]]  # name, value
    kind: Literal["fields"] = "fields"


@dataclass(frozen=True)
class Dump:
    """Drawn from the snapshot of the same record."""

    kind: Literal["memory_dump"] = "memory_dump"


Preview = Scalar | Histogram | Media | TextValue | TensorTable | Fields | Dump


def number_in(value: Any) -> float:
    field, tensor = value.WhichOneof("value"), value.tensor
    if field == "simple_value":
        return float(value.simple_value)
    if len(tensor.float_val) == 1 and not tensor.tensor_shape.dim:
        return float(tensor.float_val[0])
    numbers = _numbers(value)
    if numbers.size != 1:
        raise Mismatch(f"it has {numbers.size:,} elements")
    return float(numbers.item())


def scalar(value: Any) -> Scalar:
    number = number_in(value)
    written = np.float32(number) if value.HasField("simple_value") else _numbers(value).ravel()[0]
    # numpy gives the fewest digits that its type needs, and Python puts an exponent only where one is due.
    digits = str(float(str(written)) if isinstance(written, np.floating) else written)
    return Scalar(number, digits.removesuffix(".0"))


def buckets_in(value: Any) -> Buckets:
    if value.HasField("histo"):
        histo = value.histo
        counts = histo.bucket[: len(histo.bucket_limit)]
        edges = np.clip([histo.min, *histo.bucket_limit[: len(counts)]], histo.min, histo.max)
        return _finite(np.column_stack((edges[:-1], edges[1:], counts)))
    numbers = _finite(_numbers(value).astype(np.float64))
    if numbers.ndim == 2 and numbers.shape[1] == 3 and _are_buckets(numbers):
        return numbers
    tallies, bounds = np.histogram(numbers, BARS)
    return np.column_stack((bounds[:-1], bounds[1:], tallies))


def histogram(value: Any) -> Histogram:
    buckets = buckets_in(value)
    return Histogram(buckets.tolist(), evened(buckets).tolist())


def image(value: Any) -> Media:
    # The tensor form begins with the width and the height.
    strings = [item for item in value.tensor.string_val if not item.isdigit()]
    return _media("image", [value.image.encoded_image_string] if value.HasField("image") else strings)


def audio(value: Any) -> Media:
    # The tensor form has a label after each clip.
    strings = value.tensor.string_val[:: 2 if len(value.tensor.tensor_shape.dim) == 2 else 1]
    return _media("audio", [value.audio.encoded_audio_string] if value.HasField("audio") else strings)


def text(value: Any) -> TextValue | TensorTable:
    strings = _strings(value)
    if len(strings) != 1:
        return table(value)
    whole = strings[0].decode(errors="replace")
    omitted = f"The first {LONGEST_TEXT:,} of {len(whole):,} characters." if len(whole) > LONGEST_TEXT else None
    return TextValue(whole[:LONGEST_TEXT], omitted)


def dump(value: Any) -> Dump:
    if len(_strings(value)) != 1:
        raise Mismatch("it is not one string")
    return Dump()


def table(value: Any) -> TensorTable:
    """The last dimension runs across, and all others down."""
    array = _array(value)
    grid = array.reshape(-1, array.shape[-1]) if array.ndim > 1 and array.size else array.reshape(-1, 1)
    rows = [[_cell(item) for item in row] for row in grid[:TABLE_ROWS, :TABLE_COLUMNS]]
    omitted = None
    if len(grid) > TABLE_ROWS or grid.shape[1] > TABLE_COLUMNS:
        omitted = f"The first {len(rows)} of {len(grid):,} rows and {len(rows[0])} of {grid.shape[1]:,} columns."
    return TensorTable(dtype_name(value.tensor.dtype), list(array.shape), rows, omitted)


def abridged(preview: Preview) -> Preview:
    """For a tile, where dozens are sent at once."""
    if isinstance(preview, TextValue) and len(preview.text) > LONGEST_CELL:
        return TextValue(preview.text[:LONGEST_CELL], "Open the series for the rest.")
    if isinstance(preview, TensorTable) and len(preview.rows) > _TILE_ROWS:
        return replace(preview, rows=preview.rows[:_TILE_ROWS], omitted="Open the series for the rest.")
    return preview


def _finite(numbers: NDArray[np.float64]) -> NDArray[np.float64]:
    if not np.isfinite(numbers).all():
        raise Mismatch("some of its values are not finite")
    return numbers


def _are_buckets(rows: NDArray[Any]) -> bool:
    left, right, count = rows.T
    return bool((left <= right).all() and (count >= 0).all() and np.allclose(left[1:], right[:-1]))


def _cell(item: Any) -> str:
    cell = item.decode(errors="backslashreplace") if isinstance(item, bytes) else str(item)
    return cell if len(cell) <= LONGEST_CELL else f"{cell[:LONGEST_CELL]}… ({len(cell):,} characters)"


def _media(kind: Literal["image", "audio"], items: list[bytes]) -> Media:
    types = [next((t for magic, t in _MEDIA_TYPES.items() if item.startswith(magic)), "") for item in items]
    if not items or not all(media_type.startswith(kind) for media_type in types):
        raise Mismatch(f"it holds no {kind} in a format that is known here")
    return Media(kind, types, list(map(zlib.crc32, items)), list(items))


def _strings(value: Any) -> list[bytes]:
    if value.tensor.dtype != types_pb2.DT_STRING:
        raise Mismatch("it holds no strings")
    return list(value.tensor.string_val)


def _numbers(value: Any) -> NDArray[Any]:
    array = _array(value)
    if array.dtype.kind not in "biuf":
        raise Mismatch("it holds no real numbers")
    return array


def _array(value: Any) -> NDArray[Any]:
    from tensorboard.util import tensor_util  # It imports boto3, where that is installed.

    if not value.HasField("tensor"):
        raise Mismatch("it holds no tensor")
    tensor = value.tensor
    shape = [dim.size for dim in tensor.tensor_shape.dim]
    if math.prod(shape) > MOST_ELEMENTS:
        raise Mismatch(f"it has over {MOST_ELEMENTS:,} elements, too many to preview")
    try:
        if tensor.dtype == types_pb2.DT_BFLOAT16:  # the upper half of a float32, which numpy has no type for
            halves = np.frombuffer(tensor.tensor_content, "<u2") if tensor.tensor_content else tensor.half_val[:]
            return np.resize((np.array(halves, np.uint32) << 16).view(np.float32), shape)
        return np.asarray(tensor_util.make_ndarray(tensor))
    except (TypeError, ValueError, KeyError) as error:
        raise Mismatch(f"its {dtype_name(tensor.dtype)} tensor cannot be decoded") from error
