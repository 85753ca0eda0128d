"""A graph's FunctionDefLibrary, and the constants and variables that make a graph large."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from ..dtypes import dtype_name
from .tensors import Shape, shape_of, tensor_bytes

MAIN_GRAPH = "(main graph)"
MANY_TRACES = 5  # where TensorFlow itself starts to warn
_TRACED = re.compile(r"__inference_(.+)_\d+")
_VARIABLE_OPS = ("VarHandleOp", "VariableV2", "Variable")


@dataclass(frozen=True)
class Argument:
    name: str
    dtype: str
    shape: Shape


@dataclass(frozen=True)
class GraphFunction:
    run: str
    source: str
    name: str
    arguments: list[Argument]
    results: list[Argument]
    node_count: int
    op_counts: dict[str, int]
    callers: list[str]
    callees: list[str]
    called_by_graph: bool
    gradient: str | None
    constant_bytes: int
    _nodes: frozenset[str] = field(repr=False)


@dataclass(frozen=True)
class Weight:
    run: str
    source: str
    kind: Literal["constant", "variable"]
    name: str
    function: str | None
    dtype: str
    shape: Shape
    bytes: int | None  # in memory
    stored_bytes: int  # in the graph: less than `bytes` for a constant that repeats one value, and 0 for a variable


@dataclass(frozen=True)
class Retraced:
    run: str
    name: str
    traces: list[str]
    advice: str


def functions_in(graph: Any, run: str, source: str) -> list[GraphFunction]:
    library = graph.library
    names = {function.signature.name for function in library.function}
    callees = {function.signature.name: _called(function.node_def, names) for function in library.function}
    callers = defaultdict(list)
    for caller, called in callees.items():
        for name in called:
            callers[name].append(caller)
    from_graph = set(_called(graph.node, names))
    gradients = {entry.function_name: entry.gradient_func for entry in library.gradient}
    return [
        GraphFunction(
            run=run,
            source=source,
            name=(name := function.signature.name),
            arguments=[_argument(arg, _input_shape(function, i)) for i, arg in enumerate(function.signature.input_arg)],
            results=[_argument(arg, None) for arg in function.signature.output_arg],
            node_count=len(function.node_def),
            op_counts=dict(Counter(node.op for node in function.node_def).most_common()),
            callers=sorted(callers[name]),
            callees=callees[name],
            called_by_graph=name in from_graph,
            gradient=gradients.get(name) or _text_attribute(function, "backward_function_name"),
            constant_bytes=sum(w.stored_bytes for w in _weights(function.node_def, run, source, name)),
            _nodes=frozenset(node.name for node in function.node_def),
        )
        for function in library.function
    ]


def main_graph(graph: Any, run: str, source: str) -> GraphFunction:
    """The top level as a function, which it was if `tf.summary.graph` wrote it."""
    placeholders = (node for node in graph.node if node.op == "Placeholder")
    return GraphFunction(
        run=run,
        source=source,
        name=MAIN_GRAPH,
        arguments=[
            Argument(node.name, dtype_name(node.attr["dtype"].type), shape_of(node.attr["shape"].shape))
            for node in placeholders
        ],
        results=[],
        node_count=len(graph.node),
        op_counts=dict(Counter(node.op for node in graph.node).most_common()),
        callers=[],
        callees=_called(graph.node, {function.signature.name for function in graph.library.function}),
        called_by_graph=False,
        gradient=None,
        constant_bytes=sum(weight.stored_bytes for weight in _weights(graph.node, run, source, None)),
        _nodes=frozenset(node.name for node in graph.node),
    )


def weights_in(graph: Any, run: str, source: str) -> Iterator[Weight]:
    yield from _weights(graph.node, run, source, None)
    for function in graph.library.function:
        yield from _weights(function.node_def, run, source, function.signature.name)


def retraced(functions: Iterable[GraphFunction]) -> list[Retraced]:
    traces = defaultdict(list)
    for function in functions:
        if match := _TRACED.fullmatch(function.name):
            traces[function.run, match[1]].append(function.name)
    advice = (
        "Each trace keeps its own graph and constants. Pass tensors instead of Python values, and give "
        "tf.function an input_signature or reduce_retracing=True."
    )
    found = [Retraced(run, name, names, advice) for (run, name), names in traces.items() if len(names) >= MANY_TRACES]
    return sorted(found, key=lambda entry: -len(entry.traces))


def _called(nodes: Any, functions: set[str]) -> list[str]:
    """A node calls a function by having it as its op, or by naming it in an attribute."""
    named = set()
    for node in nodes:
        named.add(node.op)
        for value in node.attr.values():
            named.update((value.func.name, *(function.name for function in value.list.func)))
    return sorted(named & functions)


def _argument(arg: Any, shape: Shape) -> Argument:
    return Argument(arg.name, dtype_name(arg.type) if arg.type else arg.type_attr or arg.type_list_attr, shape)


def _input_shape(function: Any, index: int) -> Shape:
    if index in function.arg_attr and "_output_shapes" in function.arg_attr[index].attr:
        shapes, index = function.arg_attr[index].attr["_output_shapes"].list.shape, 0
    else:
        shapes = function.attr["_input_shapes"].list.shape if "_input_shapes" in function.attr else ()
    return shape_of(shapes[index]) if index < len(shapes) else None


def _text_attribute(holder: Any, name: str) -> str | None:
    return holder.attr[name].s.decode(errors="replace") or None if name in holder.attr else None


def _weights(nodes: Any, run: str, source: str, function: str | None) -> Iterator[Weight]:
    for node in nodes:
        if node.op in ("Const", "HostConst") and "value" in node.attr:
            tensor = node.attr["value"].tensor
            dtype, shape = dtype_name(tensor.dtype), shape_of(tensor.tensor_shape)
            size = sum(map(len, tensor.string_val)) if dtype == "string" else tensor_bytes(dtype, shape)
            yield Weight(run, source, "constant", node.name, function, dtype, shape, size, tensor.ByteSize())
        elif node.op in _VARIABLE_OPS and "shape" in node.attr:
            dtype, shape = dtype_name(node.attr["dtype"].type), shape_of(node.attr["shape"].shape)
            yield Weight(run, source, "variable", node.name, function, dtype, shape, tensor_bytes(dtype, shape), 0)
