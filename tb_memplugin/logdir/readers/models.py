"""Reads SavedModels and debug options."""

from ...formats.format import ModelFormat
from ..contents import Contents
from ..files import File
from .base import Context, Reader


class ModelFileReader(Reader):
    def __init__(self, model_format: ModelFormat, context: Context) -> None:
        self._format = model_format

    def read(self, file: File) -> Contents:
        return Contents(model=self._format.read(file))
