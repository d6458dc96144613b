"""The public surface, a line for each thing that a user can rely on.

`python -m tests.promises.surface` prints it.
"""

import inspect
from dataclasses import fields, is_dataclass
from importlib import import_module
from typing import get_args, get_type_hints

import typer

import pakka
from pakka.cli import app
from pakka.engine.extras import EXTRAS
from pakka.engine.registry import GAMES
from pakka.server.app import create_api

MODULES = (
    "pakka",
    "pakka.envs",
    "pakka.envs.batch",
    "pakka.envs.gymnasium",
    "pakka.envs.pettingzoo",
    "pakka.envs.openspiel",
)
MADE_BY_US = (pakka.Match, pakka.Bot)  # users never call their constructors


def surface():
    return sorted(
        {*library(), *games(), *commands(), *routes(), *(f"extra {each}" for each in EXTRAS)}
    )


def library():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            thing = getattr(module, name)
            yield f"{module.__name__}.{name}"
            if inspect.isfunction(thing):
                yield from parameters(f"{module.__name__}.{name}", thing)
    for kind in MADE_BY_US:
        for name, member in vars(kind).items():
            if not name.startswith("_"):
                yield f"pakka.{kind.__name__}.{name}"
                if inspect.isfunction(member):
                    yield from parameters(f"pakka.{kind.__name__}.{name}", member)
    for level in pakka.bots.LEVELS:
        yield f"level {level}"


def parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name != "self":
            how = (
                f"at {place}" if each.kind is each.POSITIONAL_OR_KEYWORD else each.kind.description
            )
            yield f"{name}({each.replace(annotation=each.empty)}) {how}"


def games():
    for game in GAMES.values():
        yield from attributes(f"{game.name} view", game.view_type)
        for option in game.rules_type.options():
            yield f"{game.name} option {option.name}={option.default}"
        for preset, options in game.presets.items():
            yield f"{game.name} preset {preset} {options}"


def attributes(path, kind):
    if not is_dataclass(kind):
        for inner in get_args(kind):
            yield from attributes(path, inner)
        return
    hints = get_type_hints(kind)
    for field in fields(kind):
        yield f"{path}.{field.name}"
        yield from attributes(f"{path}.{field.name}", hints[field.name])
    for name, member in vars(kind).items():
        if isinstance(member, property):
            yield f"{path}.{name}"


def commands():
    root = typer.main.get_command(app)
    for name, command in {"": root, **root.commands}.items():
        title = f"$ pakka {name}".strip()
        yield title
        for place, each in enumerate(command.params):
            if each.param_type_name == "argument":
                yield f"{title} {each.name.upper()} at {place}"
            else:
                yield from (f"{title} {flag}" for flag in (*each.opts, *each.secondary_opts))


def routes():
    described = create_api().openapi()
    schemas = described["components"]["schemas"]
    for path, methods in described["paths"].items():
        for method, operation in methods.items():
            if "private" not in operation["tags"]:
                route = f"{method.upper()} {path}"
                yield route
                for each in operation.get("parameters", ()):
                    if each["in"] == "query":
                        yield f"{route} ?{each['name']}"
                yield from keys(f"{route} body", operation.get("requestBody", {}), schemas)
                yield from keys(f"{route} reply", operation["responses"]["200"], schemas)


def keys(path, schema, schemas):
    """The keys of the JSON that `schema` describes, but for a view's, which `games` has."""
    if isinstance(schema, list):
        for each in schema:
            yield from keys(path, each, schemas)
    elif isinstance(schema, dict) and not path.endswith(".view"):
        schema = schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
        properties = schema.get("properties", {})
        if event := properties.get("type", {}).get("const"):
            path = f"event {event}"
        for name, inner in properties.items():
            yield f"{path}.{name}"
            yield from keys(f"{path}.{name}", inner, schemas)
        yield from keys(path, [v for k, v in schema.items() if k != "properties"], schemas)


if __name__ == "__main__":
    print(*surface(), sep="\n")
