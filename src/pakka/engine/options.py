"""House rules: how a game declares its options, and how a choice of them is checked."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, TypeAlias, TypeVar, cast

from pakka.engine.errors import PakkaError, quoted

Value: TypeAlias = int | bool
Options: TypeAlias = dict[str, Value]  # by name


@dataclass(frozen=True, slots=True)
class Option:
    """A switch if its default is a bool, and otherwise a whole number from `low` to `high`."""

    name: str
    default: Value
    low: int = 0
    high: int = 1

    def values(self) -> Sequence[Value]:
        return (False, True) if isinstance(self.default, bool) else range(self.low, self.high + 1)

    def check(self, value: object) -> None:
        if isinstance(self.default, bool):
            if not isinstance(value, bool):
                raise PakkaError("bad_switch", option=self.name, value=quoted(value))
        elif type(value) is not int or not self.low <= value <= self.high:
            raise PakkaError(
                "bad_number", option=self.name, value=quoted(value), low=self.low, high=self.high
            )


def python_value(value: Any) -> object:
    """A NumPy scalar, or an array of no dimensions, as Python's own; other values unchanged."""
    return value.item() if getattr(value, "shape", None) == () else value


def number(default: int, *, low: int, high: int) -> int:
    """Declare a field of a game's rules as a whole number within bounds."""
    return field(default=default, metadata={"low": low, "high": high})


@dataclass(frozen=True)
class Rules:
    """The base of each game's rules. Every field is an option, and every instance is valid."""

    @classmethod
    def options(cls) -> tuple[Option, ...]:
        return tuple(
            Option(each.name, cast(Value, each.default), **each.metadata) for each in fields(cls)
        )

    def __post_init__(self) -> None:
        for option in self.options():
            option.check(getattr(self, option.name))
        self._check_together()

    def _check_together(self) -> None:
        """Refuse values that are each in range but cannot be combined."""

    def __setstate__(self, state: Options | list[Value]) -> None:
        """Old pickles hold a list. An option that a pickle lacks has its default."""
        names = (option.name for option in self.options())
        vars(self).update(state if isinstance(state, dict) else zip(names, state, strict=False))


RulesT = TypeVar("RulesT", bound=Rules)
