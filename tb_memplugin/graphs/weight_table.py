"""Constants and variables as the page lists them: filtered and sorted."""

from dataclasses import dataclass
from typing import Literal

from ..run_names import natural_order
from .functions import Weight


@dataclass(frozen=True)
class WeightQuery:
    kind: Literal["constant", "variable"] | None = None
    search: str = ""
    by: Literal["name", "kind", "dtype", "bytes", "stored_bytes", "function", "run"] | None = None
    descending: bool = False


def list_weights(weights: list[Weight], query: WeightQuery) -> list[Weight]:
    """Ties keep their order. Those without a value to sort by come last, in either direction."""
    search, by = query.search.strip().lower(), query.by
    found = [
        weight
        for weight in weights
        if query.kind in (None, weight.kind)
        and search in f"{weight.name} {weight.dtype} {weight.function or ''} {weight.run}".lower()
    ]
    if by is None:
        return found

    def key(weight: Weight) -> int | str:
        value = getattr(weight, by)
        return natural_order(value) if isinstance(value, str) else int(value)

    known = sorted((weight for weight in found if getattr(weight, by) is not None), key=key, reverse=query.descending)
    return known + [weight for weight in found if getattr(weight, by) is None]
