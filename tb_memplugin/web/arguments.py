"""Query arguments, checked."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, Literal, get_args, get_origin, get_type_hints

from ..errors import MempluginError
from ..memory.sizes import LARGEST, parse_size

LONGEST_PAGE = 500


class Arguments:
    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = values

    def text(self, name: str, default: str | None = None) -> str:
        if (value := self._values.get(name, default)) is None:
            raise MempluginError(f"The argument {name!r} is missing.")
        return value

    def number(self, name: str, default: int, lowest: int = 0) -> int:
        text = self.text(name, str(default))
        if not text.removeprefix("-").isdecimal() or len(text) > 20 or not lowest <= int(text) <= LARGEST:
            raise MempluginError(f"{name} must be a whole number from {lowest} up, not {text!r}.")
        return int(text)

    def optional_number(self, name: str) -> int | None:
        return self.number(name, 0) if name in self._values else None

    def size(self, name: str) -> int | None:
        try:
            return parse_size(text) if (text := self.text(name, "").strip()) else None
        except ValueError as error:
            raise MempluginError(str(error)) from None

    def flag(self, name: str) -> bool:
        return self.text(name, "false") == "true"

    def page(self) -> tuple[int, int]:
        return self.number("start", 0), min(self.number("length", 25), LONGEST_PAGE)

    def window(self) -> tuple[int, int | None, int]:
        """The start and end of what a chart shows, and its width in columns."""
        return self.number("from", 0), self.optional_number("to"), self.number("width", 1000)

    def into[T](self, kind: type[T]) -> T:
        """A dataclass whose fields are arguments of the same names."""
        hints = get_type_hints(kind)
        given = [field.name for field in fields(kind) if field.name in self._values]  # type: ignore[arg-type]
        return kind(**{name: self._typed(name, hints[name]) for name in given})

    def _typed(self, name: str, hint: Any) -> object:
        if get_origin(hint) is not Literal and get_args(hint):  # optional
            hint = get_args(hint)[0]
        if get_origin(hint) is Literal and self.text(name) not in get_args(hint):
            raise MempluginError(f"{name} must be one of {', '.join(get_args(hint))}.")
        return self.flag(name) if hint is bool else self.number(name, 0) if hint is int else self.text(name)
