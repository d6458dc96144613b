"""The lessons of each game that has any."""

from pakka.coach.lessons import LESSONS_PART
from pakka.engine.registry import GAMES

LESSONS = {name: LESSONS_PART.of(game) for name, game in GAMES.items() if LESSONS_PART.exists(game)}
# As the standard course lists them: without those that a variant repeats under its own rules.
COURSES = {
    game: [each for n, each in enumerate(all_) if each.name not in (one.name for one in all_[:n])]
    for game, all_ in LESSONS.items()
}


def _past_the_rules(course):
    """Those that follow the variant's lesson."""
    return course[1 + max(n for n, each in enumerate(course) if each.preset != "standard") :]


PAST_THE_RULES = {game: _past_the_rules(course) for game, course in COURSES.items()}
