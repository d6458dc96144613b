"""House rules: how a game declares its options, and how a choice of them is checked."""

from dataclasses import dataclass, field, fields
from typing import Any, TypeAlias

from pakka.errors import PakkaError, quoted

Value: TypeAlias = int | bool


@dataclass(frozen=True, slots=True)
class Option:
    """A switch if its default is a bool, and otherwise a whole number from `low` to `high`."""

    name: str
    default: Value
    low: int = 0
    high: int = 1

    def check(self, value: object) -> None:
        if isinstance(self.default, bool):
            if not isinstance(value, bool):
                raise PakkaError("bad_switch", option=self.name, value=quoted(value))
        elif type(value) is not int or not self.low <= value <= self.high:
            raise PakkaError(
                "bad_number", option=self.name, value=quoted(value), low=self.low, high=self.high
            )


def number(default: int, *, low: int, high: int) -> Any:
    """Declare a field of a game's rules as a whole number within bounds."""
    return field(default=default, metadata={"low": low, "high": high})


@dataclass(frozen=True, slots=True)
class Rules:
    """The base of each game's rules. Every field is an option, and every instance is valid."""

    @classmethod
    def options(cls) -> tuple[Option, ...]:
        declared: Any = fields(cls)
        return tuple(Option(each.name, each.default, **each.metadata) for each in declared)

    def __post_init__(self) -> None:
        for option in self.options():
            option.check(getattr(self, option.name))
        self._check_together()

    def _check_together(self) -> None:
        """Refuse values that are each in range but cannot be combined."""
