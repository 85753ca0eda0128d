"""Signatures, functions, weights and watches."""

from dataclasses import dataclass

from ...answers.logdir import Logdir
from ...graphs.functions import GraphFunction, Retraced, Weight
from ...graphs.signatures import Signature
from ...graphs.watches import Watch
from ...graphs.weight_table import WeightQuery, list_weights
from ..arguments import Arguments
from .shapes import Paged, copied_into, page_of, paged


@dataclass(frozen=True)
class ModelSummary:
    signatures: list[Signature]
    retraced: list[Retraced]
    watches: list[Watch]
    function_count: int
    weight_count: int


@dataclass(frozen=True)
class WeightsPage:
    """The sums are over all that match, not only this page."""

    row_count: int
    rows: list[Weight]
    bytes: int
    stored_bytes: int
    unknown_sizes: int  # how many are not in `bytes`


def get_model(logdir: Logdir, arguments: Arguments) -> ModelSummary:
    """Everything but the two long lists, which have routes of their own."""
    model = logdir.model(arguments.number("batch", 1, lowest=1))
    return copied_into(ModelSummary, model, function_count=len(model.functions), weight_count=len(model.weights))


def get_functions(logdir: Logdir, arguments: Arguments) -> Paged[GraphFunction]:
    """A page of the functions whose run, name or ops contain `search`, largest first."""
    search = arguments.text("search", "").strip().lower()
    found = [f for f in logdir.model().functions if search in " ".join((f.run, f.name, *f.op_counts)).lower()]
    return paged(sorted(found, key=lambda function: -function.node_count), arguments)


def get_function(logdir: Logdir, arguments: Arguments) -> list[GraphFunction]:
    """The functions of one name in a run."""
    return logdir.functions_named(arguments.text("name"), arguments.text("run"))


def get_weights(logdir: Logdir, arguments: Arguments) -> WeightsPage:
    """A page of the constants and variables, by default largest first."""
    found = list_weights(logdir.model().weights, arguments.into(WeightQuery))
    return WeightsPage(
        row_count=len(found),
        rows=page_of(found, arguments),
        bytes=sum(weight.bytes or 0 for weight in found),
        stored_bytes=sum(weight.stored_bytes for weight in found),
        unknown_sizes=sum(weight.bytes is None for weight in found),
    )
