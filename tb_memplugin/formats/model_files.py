"""SavedModels, and saved RunOptions or DebugOptions, as binary or text protos."""

from typing import Any

import webencodings
from google.protobuf import text_format
from google.protobuf.message import DecodeError
from tensorboard.compat.proto import config_pb2, debug_pb2

from ..errors import FormatError
from ..graphs.model import Parts
from ..memory.sizes import MIB
from .format import InputFile
from .schemas import message_class

LARGEST_DEBUG_OPTIONS = 64 * MIB


def read_saved_model(file: InputFile) -> Parts:
    model = _parse(message_class("saved_model", "SavedModel"), file.read_whole(), file.path)
    if not model.meta_graphs:
        raise FormatError("Not a SavedModel: it holds no meta graph.")
    parts = Parts(file.run, file.path)
    for meta_graph in model.meta_graphs:
        parts.add_meta_graph(meta_graph)
    return parts


def read_debug_options(file: InputFile) -> Parts | None:
    """A binary proto may be anything. It is passed over, unless the user named it: then it must be a SavedModel."""
    options = _watching_options(file.read_whole(), file.path) if file.size <= LARGEST_DEBUG_OPTIONS else None
    if options is not None:
        parts = Parts(file.run, file.path)
        parts.add_debug_options(options)
        return parts
    try:
        return read_saved_model(file) if file.named else None
    except FormatError:
        raise FormatError("Neither a SavedModel, nor RunOptions or DebugOptions with a watch.") from None


def _watching_options(data: bytes, name: str) -> Any | None:
    """The DebugOptions, alone or inside RunOptions. None for another binary proto, which has no mark of its type."""
    for message in (debug_pb2.DebugOptions, config_pb2.RunOptions):
        try:
            parsed = _parse(message, data, name)
        except FormatError:
            if name.endswith(".pb"):
                continue
            raise
        options = getattr(parsed, "debug_options", parsed)
        watches = options.debug_tensor_watch_opts
        if watches and all(watch.node_name for watch in watches):
            return options
    return None


def _parse(message: Any, data: bytes, name: str) -> Any:
    try:
        if name.endswith(".pb"):
            return message.FromString(data)
        # The writer may be newer than the installed TensorBoard's schemas.
        return text_format.Parse(webencodings.decode(data, "utf-8")[0], message(), allow_unknown_field=True)
    except (DecodeError, text_format.ParseError, RecursionError) as error:
        raise FormatError(f"Not a whole {message.DESCRIPTOR.name}: {str(error)[:200]}") from None
