"""Prints one JSON Schema of all wire types, from which the client's `wire.ts` is generated."""

import json
from dataclasses import is_dataclass
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from fastapi import Response
from msgspec.json import schema_components
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue

from pakka.server import bodies
from pakka.server.bodies import StrictModel
from pakka.service import wire
from pakka.service.operations import OPERATIONS, Operation
from pakka.service.tables.actions import Action
from pakka.service.wire.games import GameEvent, PadNote, ShownView

UNIONS: dict[str, Any] = {"GameEvent": GameEvent, "ShownView": ShownView, "PadNote": PadNote}


class ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # each title would become a type of its own

    def field_is_required(self, field: Any, total: bool) -> bool:
        return self.mode == "serialization" or super().field_is_required(field, total)


def wire_schema() -> JsonSchemaValue:
    """Pydantic describes the replies, as msgspec cannot describe a union of dataclasses."""
    types = UNIONS | {name: _reply_type(each) for name, each in OPERATIONS.items()}
    modules = [
        import_module(f"{wire.__name__}.{each.name}") for each in iter_modules(wire.__path__)
    ]
    for module in (*modules, bodies):
        for name, kind in vars(module).items():
            own = isinstance(kind, type) and kind.__module__ == module.__name__
            if own and (is_dataclass(kind) or StrictModel in kind.__bases__):
                types[name] = kind
    by_mode, definitions = TypeAdapter.json_schemas(
        [(name, _mode(kind), TypeAdapter(kind)) for name, kind in types.items()],
        schema_generator=ForTypeScript,
    )
    described = {name: each for (name, _), each in by_mode.items()}
    (action, *requests), parts = schema_components(
        [Action, *(each.body_type for each in OPERATIONS.values())]
    )
    operations = {
        name: _object({"body": body, "reply": described[name]})
        for name, body in zip(OPERATIONS, requests, strict=True)
    }
    named = {name: described[name] for name in UNIONS}
    named |= {"Action": action, "Operations": _object(operations)}
    everything = definitions["$defs"] | parts | named
    return {
        "title": "Wire",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in everything],
        "$defs": everything,
    }


def _reply_type(operation: Operation) -> Any:
    return None if operation.types["return"] is Response else operation.types["return"]


def _object(properties: JsonSchemaValue) -> JsonSchemaValue:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _mode(kind: Any) -> JsonSchemaMode:
    sent_by_client = isinstance(kind, type) and issubclass(kind, StrictModel)
    return "validation" if sent_by_client else "serialization"


if __name__ == "__main__":
    # The generator of TypeScript knows only the older way to describe a tuple.
    text = json.dumps(wire_schema()).replace(', "items": false', "")
    print(text.replace('"prefixItems":', '"items":'))
