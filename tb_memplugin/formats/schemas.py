"""Message classes for protos/, in a private pool so that they never clash with TensorFlow's."""

import importlib
import threading
from functools import cache
from pathlib import Path
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

_POOL = descriptor_pool.DescriptorPool()
_LOCK = threading.Lock()


@cache
def message_class(file: str, name: str) -> Any:
    with _LOCK:
        _load(f"{file}.proto")
        return message_factory.GetMessageClass(_POOL.FindMessageTypeByName(f"tb_memplugin.{name}"))


@cache
def _ours() -> dict[str, descriptor_pb2.FileDescriptorProto]:
    compiled = Path(__file__).with_name("schemas.desc").read_bytes()
    return {file.name: file for file in descriptor_pb2.FileDescriptorSet.FromString(compiled).file}


@cache
def _load(name: str) -> None:
    file = _ours().get(name)
    if file is None:  # TensorBoard's or protobuf's own, taken from the installed release
        module = importlib.import_module(name.removesuffix(".proto").replace("/", ".") + "_pb2")
        file = descriptor_pb2.FileDescriptorProto.FromString(module.DESCRIPTOR.serialized_pb)
    for dependency in file.dependency:
        _load(dependency)
    _POOL.AddSerializedFile(file.SerializeToString())
