"""A meta graph's SignatureDefs."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from ..dtypes import dtype_name
from .tensors import Shape, shape_of, tensor_bytes


@dataclass(frozen=True)
class Tensor:
    name: str
    encoding: Literal["dense", "sparse", "composite"]
    dtype: str | None
    shape: Shape
    node: str | None  # the graph's name for a dense tensor
    type_spec: str | None
    components: list[Tensor]
    bytes: int | None = None

    def at_batch(self, batch: int) -> Tensor:
        """The parts of a sparse or ragged tensor grow with its entries, which no batch size gives."""
        if self.encoding == "dense" and self.dtype:
            return replace(self, bytes=tensor_bytes(self.dtype, self.shape, batch))
        return self


@dataclass(frozen=True)
class Signature:
    run: str
    source: str
    tags: list[str]
    name: str
    method_name: str
    inputs: list[Tensor]
    outputs: list[Tensor]

    def at_batch(self, batch: int) -> Signature:
        inputs, outputs = ([tensor.at_batch(batch) for tensor in side] for side in (self.inputs, self.outputs))
        return replace(self, inputs=inputs, outputs=outputs)


def signatures_in(meta_graph: Any, run: str, source: str) -> list[Signature]:
    def side(tensors: Any) -> list[Tensor]:
        return [_tensor(name, info) for name, info in sorted(tensors.items())]

    tags = list(meta_graph.meta_info_def.tags)
    return [
        Signature(run, source, tags, name, signature.method_name, side(signature.inputs), side(signature.outputs))
        for name, signature in sorted(meta_graph.signature_def.items())
    ]


def _tensor(name: str, info: Any) -> Tensor:
    dtype, shape = dtype_name(info.dtype), shape_of(info.tensor_shape)
    if info.HasField("coo_sparse"):
        sparse = info.coo_sparse
        rank = -1 if shape is None else len(shape)
        parts = [
            Tensor("values", "dense", dtype, [-1], sparse.values_tensor_name, None, []),
            Tensor("indices", "dense", "int64", [-1, rank], sparse.indices_tensor_name, None, []),
            Tensor("dense_shape", "dense", "int64", [rank], sparse.dense_shape_tensor_name, None, []),
        ]
        return Tensor(name, "sparse", dtype, shape, None, None, parts)
    if info.HasField("composite_tensor"):
        spec = info.composite_tensor.type_spec
        parts = [_tensor(f"component {i}", part) for i, part in enumerate(info.composite_tensor.components)]
        # A ragged or sparse spec keeps its shape and dtype first in its state.
        state = spec.type_state.tuple_value.values
        shapes = (shape_of(v.tensor_shape_value) for v in state if v.HasField("tensor_shape_value"))
        dtypes = (dtype_name(v.tensor_dtype_value) for v in state if v.HasField("tensor_dtype_value"))
        return Tensor(name, "composite", next(dtypes, None), next(shapes, None), None, spec.type_spec_class_name, parts)
    return Tensor(name, "dense", dtype, shape, info.name, None, [])
