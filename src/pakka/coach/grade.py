"""A grade: what a seat's decisions cost, beside what the bots' would have in the same positions."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

GradeName: TypeAlias = Literal["below_easy", "easy", "easy_normal", "normal", "normal_hard", "hard"]

YARDSTICKS: Final = ("easy", "normal")  # `hard` is the third, and its decisions cost nothing
FEWEST_DECISIONS: Final = 20
# In a few positions `easy` may do as well as `normal`. It is taken to cost this many times as much
# at least, so that the scale keeps its order and one small slip does not drop a whole level.
LEAST_STEP: Final = 1.25
# Each name with the lowest value that earns it. A level's own name reaches a quarter either way.
NAMES: Final[dict[GradeName, float]] = {
    "hard": 2.75,
    "normal_hard": 2.25,
    "normal": 1.75,
    "easy_normal": 1.25,
    "easy": 0.75,
    "below_easy": 0.0,
}


@dataclass(frozen=True)
class Grade:
    value: float  # from 0 to 3: `easy` is 1, `normal` is 2 and `hard` is 3
    name: GradeName  # its words are under `grade.NAME`


def grade(decisions: int, cost: float, easy: float, normal: float) -> Grade | None:
    """None if there is too little to go by. `easy` and `normal` are those levels' costs."""
    if decisions < FEWEST_DECISIONS or not normal:
        return None
    if cost <= normal:
        value = 3 - cost / normal
    else:
        step = max(easy, LEAST_STEP * normal) - normal
        value = max(0.0, 2 - (cost - normal) / step)
    return Grade(value, next(name for name, lowest in NAMES.items() if value >= lowest))
