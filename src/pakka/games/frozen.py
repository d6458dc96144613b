"""Making frozen values quickly, for the few that every move of a simulation needs."""

from collections.abc import Callable
from dataclasses import fields, make_dataclass
from typing import Any, ParamSpec, TypeVar

Fields = ParamSpec("Fields")
Frozen = TypeVar("Frozen")


def quick_maker(frozen_type: Callable[Fields, Frozen]) -> Callable[Fields, Frozen]:
    """A faster constructor for a frozen dataclass with slots and no defaults.

    Its own pays for an `object.__setattr__` call on each field. This one fills the slots of an
    unfrozen subclass, whose instance then turns into the frozen class.
    """
    cls: Any = frozen_type

    def freeze(draft: Any) -> None:
        draft.__class__ = cls

    hook = {"__post_init__": freeze}
    plain: Any = make_dataclass("Plain", [field.name for field in fields(cls)], namespace=hook)
    thawed = {"__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    return type("Draft", (cls,), {"__slots__": (), "__init__": plain.__init__, **hook, **thawed})
