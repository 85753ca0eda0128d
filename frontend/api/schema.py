"""Prints the JSON Schema of every route's answer. `make types` turns it into types.ts."""

import json
from typing import Any, get_type_hints

from pydantic import ConfigDict, create_model
from pydantic.json_schema import GenerateJsonSchema
from werkzeug.wrappers import Response

from tb_memplugin.web.app import Status
from tb_memplugin.web.report.contents import Report
from tb_memplugin.web.routes import ROUTES


class _AsSent(GenerateJsonSchema):
    """The server sends every field, also those with defaults, except the ones whose names start with "_"."""

    def field_is_present(self, field: Any) -> bool:
        return not field.get("name", "").startswith("_")

    def field_is_required(self, field: Any, total: bool) -> bool:
        return True

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # A title would give the field a named type of its own.

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def dict_schema(self, schema: Any) -> dict[str, Any]:
        """A dict whose keys are a Literal has them all."""
        described = super().dict_schema(schema)
        if keys := described.get("propertyNames", {}).get("enum"):
            properties = dict.fromkeys(keys, described["additionalProperties"])
            return {"type": "object", "properties": properties, "required": keys, "additionalProperties": False}
        return described

    def sort(self, value: dict[str, Any], parent_key: str | None = None) -> dict[str, Any]:
        return value


def schema() -> dict[str, Any]:
    """An object with one property per route that answers in JSON, and the JSON inside a report."""
    returned = {name: get_type_hints(route)["return"] for name, route in ROUTES.items()}
    answers: dict[str, Any] = {name: kind for name, kind in returned.items() if kind is not Response}
    config = ConfigDict(arbitrary_types_allowed=True, extra="forbid")
    model = create_model("Answers", __config__=config, status=Status, refresh=Status, report=Report, **answers)
    described: dict[str, Any] = model.model_json_schema(schema_generator=_AsSent)
    for name, definition in described["$defs"].items():
        definition["title"] = name.replace("_", "")  # Paged[Weight] becomes PagedWeight.
    return described


if __name__ == "__main__":
    print(json.dumps(schema()))
