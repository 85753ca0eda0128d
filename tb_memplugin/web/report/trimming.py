"""Takes out of an answer what the page does not show, and shortens text that has no bound of its own."""

from typing import Any

import orjson

# By route, at any depth. A report is passed on, so it must not hold names that its sender cannot see in it.
_UNSHOWN = {
    "incident": {"owners", "layers", "largest"},
    "trace": {"owners", "owners_at_peak", "layers_at_peak", "phases_at_peak", "outliving_owners", "incident"},
    "timeline": {"scope", "stack", "role", "address", "requested", "died", "seconds", "outlives_step"},
    "owners": {"function"},
}
_NAME_FIELDS = {"name", "owner", "op", "shape", "source", "label", "program", "allocator", "process", "path"}
_LONGEST_TEXT = 10_000  # for the sentences, which quote names


class Trimmer:
    def __init__(self, longest_name: int) -> None:
        self._longest_name = longest_name
        self.has_shortened = False

    def trimmed(self, answer: object, route: str = "") -> Any:
        """As plain JSON values."""
        return self._trim(orjson.loads(orjson.dumps(answer)), "", _UNSHOWN.get(route, set()))

    def _trim(self, value: Any, field: str, unshown: set[str]) -> Any:
        if isinstance(value, dict):
            return {name: self._trim(each, name, unshown) for name, each in value.items() if name not in unshown}
        if isinstance(value, list):
            return [self._trim(each, field, unshown) for each in value]
        longest = self._longest_name if field in _NAME_FIELDS else _LONGEST_TEXT
        if isinstance(value, str) and len(value) > longest:
            self.has_shortened = True
            return f"{value[: longest // 2]}…{value[-(longest // 2) :]}"  # Names often differ only at their ends.
        return value
