"""How each allocation grows with the batch, from recordings of one job at several batches."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ...errors import MempluginError
from ..arrays import Ints
from ..sizes import format_share
from ..traces.trace import BEFORE, Trace
from .orders import occurrences, op_numbers

_MOST_UNMATCHED = 0.1  # of the peak
_TOLERANCE, _ROUNDING = 0.02, 512  # how far a size can be from an exact law: a share, or bytes


class MismatchError(MempluginError):
    """The recordings are not of one job at different batches."""


@dataclass(frozen=True, eq=False)
class SizeLaws:
    """Each allocation of the largest recording asks for c0 + c1 * batch + c2 * batch ** 2 bytes."""

    trace: Trace
    coefficients: NDArray[np.float64]  # a row for each power

    def at(self, batch: int, granule: int) -> Trace:
        allocations = self.trace.allocations
        requested = np.maximum(np.rint(batch ** np.arange(3.0) @ self.coefficients), 1).astype(np.int64)
        size = np.where(allocations.born == BEFORE, allocations.size, -(-requested // granule) * granule)
        scaled = replace(allocations, requested=requested, size=size)
        unlisted = self.trace.unlisted
        return replace(self.trace, allocations=scaled, in_use=scaled.total_alive(len(unlisted)) + unlisted)


def size_laws(traces: dict[int, Trace]) -> SizeLaws:
    """From the three largest batches, or from two. With two, a size counts as square only if it is exactly so."""
    *smaller, largest = sorted(traces)[-3:]
    trace = traces[largest]
    sizes = [_partners(trace, traces[batch], largest / batch, (batch, largest)).astype(float) for batch in smaller]
    own, (before, earlier) = trace.allocations.requested.astype(float), (sizes[-1], smaller[-1])
    slope = (own - before) / (largest - earlier)
    line = np.array([own - slope * largest, slope, 0 * own])
    if len(smaller) == 2:
        curve = np.polyfit([*smaller, largest], np.array([*sizes, own]), 2)[::-1]
        # A size that levels off is taken to go on as a line, which is the safe side.
        coefficients = np.where(curve[2] * largest**2 > _ROUNDING, curve, line)
    else:
        is_square = _is_near(own, before * (largest / earlier) ** 2) & (own > 4 * _ROUNDING)
        coefficients = np.where(is_square, [0 * own, 0 * own, own / largest**2], line)
        outgrows = ~is_square & (own > 1.1 * before * largest / earlier + _ROUNDING)
        if (share := _share_of_peak(trace, outgrows)) > _MOST_UNMATCHED / 2:
            raise MismatchError(
                f"{format_share(share)} of the peak grows faster than the batch. Add a third recording."
            )
    if not coefficients[1:].any():
        raise MismatchError(
            "Nothing grows between the recordings. Check that the job used the batch that it was given."
        )
    return SizeLaws(trace, coefficients)


def _partners(trace: Trace, other: Trace, ratio: float, batches: tuple[int, int]) -> Ints:
    """What each allocation asked for in the recording at a smaller batch.

    They are paired by op and occurrence. An op sometimes reuses its input, and a smaller batch can take more steps, so
    an allocation whose pair makes no sense goes by the other pairs of its op and size, or else of its size.
    """
    name, other_name = op_numbers(trace, other)
    most = len(name) + len(other_name)
    keys, other_keys = (each * most + occurrences(each) for each in (name, other_name))
    _, ours, theirs = np.intersect1d(keys, other_keys, return_indices=True)
    own, partner = trace.allocations.requested, np.zeros(len(name), np.int64)
    partner[ours] = other.allocations.requested[theirs]

    is_exact = (partner > 0) & np.any([_is_near(own, partner * ratio**power) for power in range(3)], axis=0)
    is_possible = (partner > 0) & (partner <= own) & (own <= 1.1 * partner * ratio**3)
    # A kind is an op with a size. Exact pairs outvote others, unless they are rare.
    _, first, kind = np.unique(name * (own.max() + 1.0) + own, return_index=True, return_inverse=True)
    by_kind, by_size = defaultdict[int, Counter[int]](Counter), defaultdict[int, Counter[int]](Counter)
    pairs, counts = np.unique(np.array([kind, partner, is_exact])[:, is_possible], axis=1, return_counts=True)
    for (number, size, exact), count in zip(pairs.T.tolist(), counts.tolist(), strict=True):
        by_kind[number][size] += count * (3 if exact else 1)
        by_size[int(own[first[number]])][size] += count * exact
    votes = (by_kind.get(number) or +by_size[int(own[index])] for number, index in enumerate(first))
    usual = np.array([vote.most_common(1)[0][0] if vote else 0 for vote in votes])[kind]

    partner = np.where(is_exact, partner, usual)
    if (share := _share_of_peak(trace, partner == 0)) > _MOST_UNMATCHED:
        raise MismatchError(
            f"{format_share(share)} of the peak at {batches[1]} has no counterpart at {batches[0]}. The recordings "
            "must be of one job, with only that number changed."
        )
    return np.where(partner > 0, partner, own / ratio).astype(np.int64)


def _is_near(size: np.ndarray, expected: np.ndarray) -> NDArray[np.bool_]:
    return np.asarray(np.isclose(size, expected, rtol=_TOLERANCE))


def _share_of_peak(trace: Trace, chosen: np.ndarray) -> float:
    allocations = trace.allocations
    return float(allocations.size[chosen & allocations.alive_at(trace.peak)].sum() / max(trace.peak_bytes, 1))
