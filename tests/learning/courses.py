"""The lessons of each game that has any."""

from pakka.coach.lessons import LESSONS_PART
from pakka.engine.registry import GAMES

COURSES = {name: LESSONS_PART.of(game) for name, game in GAMES.items() if LESSONS_PART.exists(game)}
