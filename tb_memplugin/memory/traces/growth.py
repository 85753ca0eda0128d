"""What keeps accumulating over one process's snapshots or steps, described as narrowly as is true."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from ..arrays import Ints, sum_by
from ..pool.figures import Census
from ..pool.owners import Holding
from ..pool.snapshot import BEFORE_CAPTURE, BIN_FLOORS, UNNAMED, bin_of
from ..sizes import format_size
from .trend import climbs_evenly, climbs_steadily, gain, has_levelled_off, keeps_rising, lasting_gain

LEAST_SHARE = 0.01  # of what is in use. A smaller gain is not worth a warning.
MOST_OF_IT = 0.9  # The narrowest description is given that has this share of the largest gain.
FEW_TENSORS = 4  # A job concatenates onto a few. A longer batch enlarges many.
NAMED_OWNERS = 3

Shape = Literal["size", "tensor", "owner", "size_class", "total"]  # the narrowest first


@dataclass(frozen=True)
class Sample:
    census: Census
    step: int | None = None
    time: float | None = None
    at_limit: bool = False  # taken when a request did not fit
    owners: Sequence[Holding] = ()
    unlisted: int = 0  # bytes in use that the census lacks: padding, and what is from before a capture


@dataclass(frozen=True)
class Growth:
    shape: Shape
    size: int | None  # where one size accumulates
    first_count: int  # of the live allocations of that size, class or owner, or of all
    last_count: int
    gained_bytes: int
    bytes_per_snapshot: float | None  # None within a trace
    bytes_per_step: float | None
    bytes_per_second: float | None
    owners: list[Holding]  # what each gained
    title: str
    sentence: str


class _Part(NamedTuple):
    """Some of the live allocations, with their count and bytes in each sample."""

    shape: Shape
    name: str
    counts: Ints
    held: Ints
    size: int | None = None

    @property
    def gained(self) -> int:
        return int(self.held[-1] - self.held[0]) if self.size else gain(self.held)

    @property
    def surely_gained(self) -> int:
        """Swings can add to a gain, which must not outweigh that of a narrower part without them."""
        return self.gained if (np.diff(self.held) >= 0).all() else min(self.gained, lasting_gain(self.held))


def find_growth(samples: Sequence[Sample], unit: Literal["snapshot", "step"] = "snapshot") -> Growth | None:
    """The samples are those of one process, in order."""
    if len(samples) < 3:
        return None
    counts = np.array([sample.census.counts.sum() for sample in samples])
    total = _Part("total", "Memory in use", counts, np.array([sample.census.total_bytes for sample in samples]))
    least = LEAST_SHARE * (total.held[-1] + samples[-1].unlisted)

    def lasts(part: _Part) -> bool:
        return bool(keeps_rising(part.held)) and lasting_gain(part.held) > least / 2

    def grows_in_count(part: _Part) -> bool:
        # What only takes the place of other allocations, as when batches vary in length, is no leak.
        adds = gain(total.counts) >= gain(part.counts) / 2 and not has_levelled_off(total.counts)
        return adds and bool(keeps_rising(part.counts)) and climbs_steadily(part.counts) and lasts(part)

    def grows_in_size(part: _Part, tensors: int) -> bool:
        """Whether its bytes rise without more allocations, as when tensors are concatenated onto."""
        # A trace shows whether the batches grow. In snapshots, that is the likelier reason for many to grow.
        is_few = tensors <= FEW_TENSORS or unit == "step"
        # A few batches of random length are often in order by chance.
        is_steady = climbs_steadily(part.held) if len(samples) > 5 else climbs_evenly(part.held)
        return is_few and is_steady and gain(part.counts) <= 1 and lasts(part)

    parts = [size for size in _sizes(samples) if _size_accumulates(size, total, samples[0].at_limit)]
    gainers = [owner for owner in _owners(samples) if lasts(owner)]
    leaking = [owner for owner in gainers if grows_in_count(owner) or grows_in_size(owner, owner.counts[-1])]
    # At failures the pool is always about full, and only a single size is evidence enough.
    if not samples[0].at_limit:
        tensor = _largest_resized(samples)
        if grows_in_size(tensor, 1) and lasting_gain(total.held - tensor.held) < tensor.gained / 10:
            parts.append(tensor)
        parts += leaking
        parts += filter(grows_in_count, _size_classes(samples))
        if grows_in_count(total) or grows_in_size(total, int(_added(samples[-2].census, samples[-1].census).sum())):
            parts.append(total)
    parts = [part for part in parts if part.gained > least]
    if not parts:
        return None
    most = max(part.surely_gained for part in parts)
    # With the leak established, a rising count is enough to name an owner.
    owners = leaking or [owner for owner in gainers if (np.diff(owner.counts) > 0).all()]
    return _describe(next(part for part in parts if part.gained >= MOST_OF_IT * most), owners, samples, unit)


def _size_accumulates(size: _Part, total: _Part, at_limit: bool) -> bool:
    """The total must rise too, which cannot be asked of a pool that is full."""
    by_bytes = total.held[-1] - total.held[0] >= size.gained / 2
    return bool(at_limit or by_bytes or gain(total.counts) >= gain(size.counts) / 2)


def _added(before: Census, after: Census) -> Ints:
    """For each size of the later census, how many allocations have no equal in the earlier one."""
    added: Ints = after.counts - before.counts_of(after.sizes)
    return added.clip(min=0)


def _largest_resized(samples: Sequence[Sample]) -> _Part:
    """A tensor that is concatenated onto has a new size each time. It shows once no batch is larger."""
    censuses = [sample.census for sample in (samples[1], *samples)]  # The first is compared with the second.
    held = np.array([now.sizes[_added(other, now) > 0].max(initial=0) for other, now in pairwise(censuses)])
    return _Part("tensor", "One allocation", np.ones_like(held), held)


def _sizes(samples: Sequence[Sample]) -> Iterator[_Part]:
    """The one that gained most, of those whose count keeps rising."""
    first, last = samples[0].census, samples[-1].census
    sizes = last.sizes[last.counts > np.maximum(first.counts_of(last.sizes), 1)]
    counts = np.array([sample.census.counts_of(sizes) for sample in samples])  # a row per sample, a column per size
    gains = (counts[-1] - counts[0]) * sizes * keeps_rising(counts)
    if gains.any():
        size, count = int(sizes[gains.argmax()]), counts[:, gains.argmax()]
        yield _Part("size", f"Allocations of {format_size(size)}", count, count * size, size)


def _size_classes(samples: Sequence[Sample]) -> Iterator[_Part]:
    counts, held = np.zeros((2, len(samples), len(BIN_FLOORS)), np.int64)
    for row, sample in enumerate(samples):
        live, bins = sample.census, bin_of(sample.census.sizes)
        counts[row] = sum_by(bins, live.counts, len(BIN_FLOORS))
        held[row] = sum_by(bins, live.counts * live.sizes, len(BIN_FLOORS))
    for number, floor in enumerate(BIN_FLOORS.tolist()):
        upper = "or more" if floor == BIN_FLOORS[-1] else f"to {format_size(2 * floor)}"
        name = f"Allocations of {format_size(floor if number else 0)} {upper}"
        yield _Part("size_class", name, counts[:, number], held[:, number])


def _owners(samples: Sequence[Sample]) -> Iterator[_Part]:
    """Those that hold more at the end, the largest gain first."""
    held = [{owner.name: (owner.count or 0, owner.bytes) for owner in sample.owners} for sample in samples]
    gains = {name: size - held[0].get(name, (0, 0))[1] for name, (_, size) in held[-1].items()}
    for name in sorted(gains, key=gains.__getitem__, reverse=True)[: round(1 / LEAST_SHARE)]:
        if gains[name] > 0 and name not in (UNNAMED.name, BEFORE_CAPTURE.name):
            yield _Part("owner", name, *np.array([each.get(name, (0, 0)) for each in held]).T)


def _describe(part: _Part, owners: list[_Part], samples: Sequence[Sample], unit: str) -> Growth:
    first, last, gained = samples[0], samples[-1], part.gained
    if part.shape == "total":  # It is judged without padding, which varies, but must agree with what is shown in use.
        gained = max(gained, gain(part.held + np.array([sample.unlisted for sample in samples])))
    before, after = int(part.counts[0]), int(part.counts[-1])
    per_snapshot, per_step = gained / (len(samples) - 1), _rate(gained, first.step, last.step)
    rate = f"{format_size(per_step)} a step" if per_step else f"{format_size(per_snapshot)} a snapshot"
    over = f"over {(last.step or 0) - (first.step or 0) if unit == 'step' else len(samples):,} {unit}s"
    if part.shape in ("size", "size_class"):
        title = f"{part.name} keep accumulating"
        rise = f"Live {part.name[0].lower()}{part.name[1:]} rose from {before:,} to {after:,} {over}"
    else:
        subject = f"Memory held by {part.name}" if part.shape == "owner" else part.name
        title, rise = f"{subject} keeps growing", f"{subject} kept growing {over}"
    sentence = f"{rise}: {format_size(gained)} more, or {rate}"
    holdings = [Holding(owner.name, owner.gained, int(owner.counts[-1] - owner.counts[0])) for owner in owners]
    if part.shape != "owner" and holdings and holdings[0].bytes >= MOST_OF_IT * gained:
        sentence += f", held by {holdings[0].name}"
    elif part.shape != "owner" and holdings:
        each = (f"{owner.name} ({format_size(owner.bytes)})" for owner in holdings[:NAMED_OWNERS])
        sentence += f", of which the most went to {', '.join(each)}"
    return Growth(
        shape=part.shape,
        size=part.size,
        first_count=before,
        last_count=after,
        gained_bytes=gained,
        bytes_per_snapshot=per_snapshot if unit == "snapshot" else None,
        bytes_per_step=per_step,
        bytes_per_second=_rate(gained, first.time, last.time),
        owners=holdings,
        title=title,
        sentence=f"{sentence}.",
    )


def _rate(gained: int, start: float | None, end: float | None) -> float | None:
    return gained / (end - start) if start is not None and end is not None and end > start else None
