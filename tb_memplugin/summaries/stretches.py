"""An event file, cut wherever TensorBoard may stop reading or drop what it has read. Most files are one stretch."""

import math
from typing import NamedTuple

from .series import Head, Tally


class Kind(NamedTuple):
    """Those values of a series that have one field, and as tensors one dtype and either no dimensions or some."""

    head: Head
    values: int
    lowest_kept: float  # their lowest step that is below all later steps of the series, or else infinity

    def followed_by(self, step: float) -> Kind:
        return self if self.lowest_kept < step else self._replace(lowest_kept=math.inf)


class Piece(NamedTuple):
    """What one stretch holds of one series."""

    head: Head
    tally: Tally
    mixed: tuple[Kind, ...]  # empty if all its values are of one kind

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return self.mixed or (Kind(self.head, self.tally.values, self.tally.lowest_step),)


class Start(NamedTuple):
    """What comes before a stretch in its file."""

    damaged_at: int | None = None  # the offset of the first damage
    broken_at: int | None = None  # and of the first that cannot be parsed even if checksums are ignored
    restart_step: int | None = None  # that of a SessionLog.START directly before it


class Stretch(NamedTuple):
    file_name: str
    marks_restarts: bool  # Files from version 2 on do. In older ones, a step that goes back is the only sign.
    start: Start
    pieces: list[Piece]
