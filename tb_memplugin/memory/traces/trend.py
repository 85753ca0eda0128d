"""Tells a lasting rise in a series of three or more numbers from a warm-up, from swings and from chance."""

from typing import cast

import numpy as np

from ..arrays import Ints, Mask

STRETCHES = 4
JUMP = 5  # A first rise of this many times the usual one is a warm-up.


def keeps_rising(values: Ints) -> Mask:
    """Whether the lowest value rises from each stretch to the next, and has not levelled off. Works on columns too.

    A warm-up raises only the first stretches, and a value that swings keeps its lowest.
    """
    return (np.diff(_floors(values), axis=0) > 0).all(axis=0) & ~has_levelled_off(values)


def has_levelled_off(values: Ints) -> Mask:
    """A buffer that has filled sets no new record for far longer than it paused while it filled."""
    highs = np.maximum.accumulate(values, axis=0)
    lows = np.minimum.accumulate(values[::-1], axis=0)[::-1]
    return _has_stalled(highs) & (_has_stalled(lows) | _ends_level(values))


def lasting_gain(values: Ints) -> int:
    """What the whole series would have gained at the pace of its slowest stretch."""
    rises = np.diff(_floors(values))
    return int(rises.min()) * len(rises)


def gain(values: Ints) -> int:
    """From first to last, without a warm-up's jump. Where the values swing, it is that of their lowest."""
    rises = np.diff(values)
    if (rises >= 0).all():
        usual = rises[1:].mean()
        return int(rises[1:].sum() + (usual if rises[0] > JUMP * usual else rises[0]))
    stretches = _stretches(np.arange(len(values)))
    # The first stretch is left out, since its lowest value may be from before the warm-up.
    start, end = (int(each[values[each].argmin()]) for each in (stretches[1], stretches[-1]))
    span = max(end - start, len(stretches[1]) * (len(stretches) - 2))
    return round(int(values[end] - values[start]) * (len(values) - 1) / span)


def climbs_steadily(values: Ints) -> bool:
    """Whether the rise is too regular for batches of random length. The fewer the values, the more is asked."""
    rises = np.diff(values)
    if len(values) <= 4:  # Of four, the first may be from before the warm-up.
        return bool(rises[0] > 0.8 * rises[-1] and rises[-2:].min() > 0.8 * rises[-2:].max())
    swing = np.abs(rises[1:] - rises[1:].mean()).mean()
    return bool((rises >= 0).all() or (len(values) >= 2 * STRETCHES and lasting_gain(values) > 4 * swing))


def climbs_evenly(values: Ints) -> bool:
    """Whether the rises are all but equal, after a warm-up's where there are enough to leave that out."""
    rises = np.diff(values)[1 if len(values) > 3 else 0 :]
    return bool(rises.min() > 0.98 * rises.max())


def _stretches(values: Ints) -> list[Ints]:
    return np.array_split(values, min(len(values), STRETCHES))


def _floors(values: Ints) -> Ints:
    return np.array([stretch.min(axis=0) for stretch in _stretches(values)])


def _has_stalled(records: Ints) -> Mask:
    rose = np.diff(records, axis=0) > 0
    waited = rose[::-1].argmax(axis=0)  # 0 if it never rose
    usual_wait = (len(rose) - waited) / np.maximum(rose.sum(axis=0), 1)
    return waited >= np.maximum(2 * usual_wait, len(records) / 10)


def _ends_level(values: Ints) -> Mask:
    """Whether the last stretch's second half is, on average, hardly above its first."""
    half = max(len(values) // (2 * STRETCHES), 1)
    rise = values[-half:].mean(axis=0) - values[-2 * half : -half].mean(axis=0)
    floors = _floors(values)
    return cast(Mask, rise < (floors[-1] - floors[0]) * half / len(values) / 3)
