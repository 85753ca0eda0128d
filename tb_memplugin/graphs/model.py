"""Everything that a logdir says about its models, with each thing listed once."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from ..run_names import are_related, is_within
from .functions import GraphFunction, Retraced, Weight, functions_in, main_graph, retraced, weights_in
from .signatures import Signature, signatures_in
from .watches import Watch, watches_in_options, watches_in_run_metadata


@dataclass
class Parts:
    """What one file holds."""

    run: str
    source: str
    signatures: list[Signature] = field(default_factory=list)
    functions: list[GraphFunction] = field(default_factory=list)
    weights: list[Weight] = field(default_factory=list)
    watches: list[Watch] = field(default_factory=list)
    graphs: list[GraphFunction] = field(default_factory=list)

    def add_graph(self, graph: Any) -> None:
        self.functions += functions_in(graph, self.run, self.source)
        self.weights += weights_in(graph, self.run, self.source)
        self.graphs.append(main_graph(graph, self.run, self.source))

    def add_meta_graph(self, meta_graph: Any) -> None:
        self.signatures += signatures_in(meta_graph, self.run, self.source)
        self.add_graph(meta_graph.graph_def)

    def add_run_metadata(self, metadata: Any) -> None:
        self.watches += watches_in_run_metadata(metadata, self.run, self.source)
        for graphs in metadata.function_graphs:
            self.add_graph(graphs.pre_optimization_graph)

    def add_debug_options(self, options: Any) -> None:
        self.watches += watches_in_options(options, self.run, self.source)


@dataclass(frozen=True)
class Model:
    signatures: list[Signature]
    functions: list[GraphFunction]
    graphs: list[GraphFunction]
    weights: list[Weight]  # largest first
    retraced: list[Retraced]
    watches: list[Watch]

    @classmethod
    def of(cls, files: list[Parts]) -> Model:
        nodes: defaultdict[str, set[str]] = defaultdict(set)
        graphs = [graph for parts in files for graph in parts.graphs]
        for graph in graphs:
            nodes[graph.run] |= graph._nodes
        functions = _once(function for parts in files for function in parts.functions)
        weights = _once(weight for parts in files for weight in parts.weights)
        watches = _once(watch for parts in files for watch in parts.watches)
        return cls(
            signatures=_once(signature for parts in files for signature in parts.signatures),
            functions=functions,
            graphs=_once(graphs),
            weights=sorted(weights, key=lambda weight: -max(weight.bytes or 0, weight.stored_bytes)),
            retraced=retraced(functions),
            watches=[replace(watch, in_graph=_in_graph(watch, nodes)) for watch in watches],
        )

    def function_of(self, op: str, run: str) -> GraphFunction | None:
        """The function that a profiler's op name is, or is a node of. The run's own functions come first."""
        related = [f for f in (*self.functions, *self.graphs) if are_related(f.run, run)]
        related.sort(key=lambda function: function.run != run)
        return next((f for f in related if op == f.name or op in f._nodes), None)


def _once[Part: (Signature, GraphFunction, Weight, Watch)](parts: Iterable[Part]) -> list[Part]:
    """A writer stores the same graph twice, as a graph and in a meta graph, and again at each restart."""
    distinct: dict[str, Part] = {}
    for part in parts:
        distinct.setdefault(repr(replace(part, source="")), part)
    return list(distinct.values())


def _in_graph(watch: Watch, nodes: dict[str, set[str]]) -> bool | None:
    """Options are often saved beside the run's folder, so the graphs below count if its own run has none."""
    own = nodes[watch.run]
    graphs = [own] if own else [names for run, names in nodes.items() if names and is_within(run, watch.run)]
    return any(watch.node_name == "*" or watch.node_name in names for names in graphs) if graphs else None
