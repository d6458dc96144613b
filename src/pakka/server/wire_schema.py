"""Prints one JSON Schema of all wire types, from which the client's `wire.ts` is generated."""

import json
from dataclasses import is_dataclass
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue

from pakka.server import bodies
from pakka.server.bodies import StrictModel
from pakka.service import wire
from pakka.service.tables.actions import Action
from pakka.service.wire.games import GameEvent, GameView

UNIONS: dict[str, Any] = {"Action": Action, "GameEvent": GameEvent, "GameView": GameView}


class ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # each title would become a type of its own

    def field_is_required(self, field: Any, total: bool) -> bool:
        return self.mode == "serialization" or super().field_is_required(field, total)

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        described = super().tuple_schema(schema)
        if "prefixItems" in described:  # the generator knows only the older spelling
            described["items"] = described.pop("prefixItems")
        return described


def wire_schema() -> JsonSchemaValue:
    types = dict(UNIONS)
    modules = [
        import_module(f"{wire.__name__}.{each.name}") for each in iter_modules(wire.__path__)
    ]
    for module in (*modules, bodies):
        for name, kind in vars(module).items():
            own = isinstance(kind, type) and kind.__module__ == module.__name__
            if own and (is_dataclass(kind) or StrictModel in kind.__bases__):
                types[name] = kind
    described, definitions = TypeAdapter.json_schemas(
        [(name, _mode(kind), TypeAdapter(kind)) for name, kind in types.items()],
        schema_generator=ForTypeScript,
    )
    unions = {name: each for (name, _), each in described.items() if name in UNIONS}
    everything = definitions["$defs"] | unions
    return {
        "title": "Wire",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in everything],
        "$defs": everything,
    }


def _mode(kind: Any) -> JsonSchemaMode:
    sent_by_client = kind is Action or (
        isinstance(kind, type) and issubclass(kind, StrictModel | wire.RequestBody)
    )
    return "validation" if sent_by_client else "serialization"


if __name__ == "__main__":
    print(json.dumps(wire_schema()))
