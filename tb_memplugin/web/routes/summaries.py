"""The catalogue of series, and their values."""

from dataclasses import dataclass

from werkzeug.wrappers import Response

from ...answers.logdir import Logdir
from ...answers.series_values import ValuePreview
from ...answers.tiles import Tiles
from ...errors import NotFoundError
from ...memory.sizes import LARGEST
from ...summaries.heat_map import HeatMap
from ...summaries.line import Line
from ...summaries.listing import Listing, Query, list_series
from ...summaries.previews import Media
from ..arguments import Arguments
from .shapes import page_of


def get_series(logdir: Logdir, arguments: Arguments) -> Listing:
    """A page of the catalogue."""
    return list_series(logdir.series().series, arguments.into(Query), *arguments.page())


@dataclass(frozen=True)
class TilePage(Tiles):
    start: int
    row_count: int
    steps: tuple[int, int] | None  # the lowest and the highest of all matching series


def get_tiles(logdir: Logdir, arguments: Arguments) -> TilePage:
    """A page of the catalogue with each series' value: at a step, at the highest one, or by default its last."""
    everything = logdir.series().series
    matching = list_series(everything, arguments.into(Query), 0, len(everything)).rows
    steps = (min(one.min_step for one in matching), max(one.max_step for one in matching)) if matching else None
    step = _step(arguments)
    if step is None and steps and arguments.flag("same_step"):
        step = steps[1]
    tiles = logdir.tiles(page_of(matching, arguments), step, arguments.number("width", 600))
    return TilePage(**vars(tiles), start=arguments.page()[0], row_count=len(matching), steps=steps)


def get_preview(logdir: Logdir, arguments: Arguments) -> ValuePreview:
    """One value of a series, by default its last."""
    return logdir.preview(*_run_and_tag(arguments), arguments.number("index", -1, lowest=-1), _step(arguments))


def get_media(logdir: Logdir, arguments: Arguments) -> Response:
    """The bytes of one image or sound of a value."""
    media = logdir.preview(*_run_and_tag(arguments), arguments.number("index", 0)).preview
    if not isinstance(media, Media) or (item := arguments.number("item", 0)) >= len(media.types):
        raise NotFoundError("This value has no such image or sound.")
    if arguments.optional_number("checksum") not in (None, media.checksums[item]):
        raise NotFoundError("This value has been written again. Reload.")
    data, media_type = media.item(item)
    return Response(data, mimetype=media_type)


def get_line(logdir: Logdir, arguments: Arguments) -> Line:
    """A series' scalars, reduced to a width."""
    return logdir.line(*_run_and_tag(arguments), arguments.number("width", 600))


def get_heat_map(logdir: Logdir, arguments: Arguments) -> HeatMap:
    """A series' histograms over its steps."""
    return logdir.heat_map(*_run_and_tag(arguments))


def _run_and_tag(arguments: Arguments) -> tuple[str, str]:
    return arguments.text("run"), arguments.text("tag", "")


def _step(arguments: Arguments) -> int | None:
    return arguments.number("step", 0, lowest=-LARGEST) if arguments.text("step", "") else None
