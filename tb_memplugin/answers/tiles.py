"""Several series at one step, to be shown side by side."""

from dataclasses import dataclass, replace

import numpy as np

from ..errors import MempluginError
from ..summaries.line import Line
from ..summaries.previews import abridged
from ..summaries.series import Series
from .series_values import SeriesValues, ValuePreview


@dataclass(frozen=True)
class Tile:
    series: Series
    value: ValuePreview | None  # None before the series' first step, or with a problem
    line: Line | None
    problem: str | None


@dataclass(frozen=True)
class Tiles:
    tiles: list[Tile]
    # With a step, the nearest on each side at which one of these series has a value
    previous_step: int | None
    next_step: int | None


def tiles_of(values: SeriesValues, several: list[Series], step: int | None, width: int) -> Tiles:
    """Without a step each shows its last value, and only a line needs all of a series to be read."""
    values.prepare([series for series in several if step is not None or series.type_hint == "scalar"])
    tiles = [_tile(values, series, step, width) for series in several]
    if step is None or not several:
        return Tiles(tiles, None, None)
    steps = np.concatenate([values.history(series).step for series in several])
    before, after = steps[steps < step], steps[steps > step]
    return Tiles(tiles, int(before.max()) if len(before) else None, int(after.min()) if len(after) else None)


def _tile(values: SeriesValues, series: Series, step: int | None, width: int) -> Tile:
    line = values.line(series, width) if series.type_hint == "scalar" else None
    try:
        value = values.preview(series) if step is None else values.preview_at(series, step)
    except MempluginError as error:
        return Tile(series, None, line, str(error))
    return Tile(series, value and replace(value, preview=abridged(value.preview)), line, None)
