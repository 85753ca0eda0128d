"""Signatures, functions, constants and watches."""

from collections.abc import Iterator

from ...answers.results import ModelAnswer
from ...graphs.signatures import Tensor
from ...graphs.tensors import Shape
from ...memory.sizes import format_size
from ..terminal import Terminal

_NOTHING = "No model was found. Export a SavedModel, or write a graph with tf.summary.graph or tf.summary.trace_export."


def show(answer: ModelAnswer, top: int) -> None:
    terminal = Terminal(top)
    if not (answer.signatures or answer.functions or answer.weights or answer.watches):
        terminal.say(_NOTHING)
    for signature in answer.signatures:
        terminal.heading(f"Signature {signature.name} ({signature.method_name or 'no method'}) in {signature.source}")
        rows = (*_tensors("input", signature.inputs), *_tensors("output", signature.outputs))
        terminal.table(["", "Name", "Type", "Shape", f">Bytes at batch {answer.batch_size:,}"], rows)
    for entry in answer.retraced:
        terminal.say()
        terminal.say(f"{entry.name} was traced {len(entry.traces):,} times in {entry.run}. {entry.advice}", "yellow")
    if functions := sorted(answer.functions, key=lambda function: -function.node_count):
        terminal.heading("Functions")
        terminal.table(
            ["Run", "Name", ">In", ">Out", ">Ops", ">Constants", "Calls", "Gradient"],
            (
                (f.run, f.name, len(f.arguments), len(f.results), f.node_count, format_size(f.constant_bytes),
                 ", ".join(f.callees), f.gradient or "")
                for f in functions
            ),
            len(functions),
        )  # fmt: skip
    if answer.weights:
        terminal.heading("Constants and variables")
        terminal.table(
            [">In memory", ">In the graph", "Kind", "Type", "Name", "Function"],
            (
                (
                    format_size(w.bytes),
                    format_size(w.stored_bytes),
                    w.kind,
                    w.dtype + _shape(w.shape),
                    w.name,
                    w.function or "",
                )
                for w in answer.weights
            ),
            len(answer.weights),
        )
    if answer.watches:
        terminal.heading("Debug watches")
        terminal.table(
            ["Tensor", "Ops", "URLs", ">Global step", "Resets disk use", "Source", ""],
            (
                (f"{w.node_name}:{w.output_slot}", ", ".join(w.debug_ops), ", ".join(w.debug_urls), w.global_step,
                 {True: "yes", False: "no", None: None}[w.reset_disk_byte_usage], w.source,
                 "not in the graph" if w.in_graph is False else "")
                for w in answer.watches
            ),
            len(answer.watches),
        )  # fmt: skip
    terminal.problems(answer.problems)


def _tensors(side: str, tensors: list[Tensor], indent: str = "") -> Iterator[tuple[object, ...]]:
    for tensor in tensors:
        kind = " ".join(filter(None, (tensor.type_spec or tensor.encoding.replace("dense", ""), tensor.dtype)))
        yield side, indent + tensor.name, kind, _shape(tensor.shape), format_size(tensor.bytes)
        yield from _tensors("", tensor.components, f"{indent}  ")


def _shape(shape: Shape) -> str:
    return "[unknown rank]" if shape is None else str(shape)
