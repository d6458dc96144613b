"""A match of each game written out move by move, so that any change in it shows as a diff.

After a change that is meant, rewrite the files with: python -m tests.games.test_playthroughs
"""

from dataclasses import asdict
from pathlib import Path

import pytest

from pakka.engine.match import seeded_opening
from pakka.engine.registry import GAMES
from pakka.engine.shuffle import draws, shuffled

FOLDER = Path(__file__).parent / "playthroughs"
# Seeds that reach the rare turns: a turned-up card and a cleaning; a redouble and a comeback.
MATCHES = {
    "ristiklappi": (29, {"target": 1}),
    "rassi": (22, {"players": 3, "limit": 10, "comeback": True}),
}


def playthrough(name):
    seed, options = MATCHES[name]
    game = GAMES[name]
    rules = game.rules(options)
    position, choices = seeded_opening(game, rules, seed), iter(draws(seed, "moves", 1000))
    yield f"{rules}, seed {seed}\n\ndeck {' '.join(position.deck)}"
    while not position.state.winners:
        if position.needs_deal:
            after = position.deal(shuffled(game.pack(rules), seed, position.number + 1))
            yield f"\ndeck {' '.join(after.deck)}"
        else:
            legal = position.round.legal_moves
            move = legal[next(choices) % len(legal)]
            after = position.play(move)
            yield f"seat {position.turn} chooses {move} from {' '.join(legal)}"
        yield from (f"    {told(event)}" for event in after.events_since(position))
        if after.turn is None or len(after.moves) == 15:
            yield repr(after.view(after.turn))
        position = after


def told(event):
    details = asdict(event)
    return " ".join([details.pop("type"), *(f"{key}={value}" for key, value in details.items())])


def text(name):
    return "\n".join(playthrough(name)) + "\n"


@pytest.mark.parametrize("name", GAMES)
def test_the_playthrough_has_not_changed(name):
    assert text(name) == (FOLDER / f"{name}.txt").read_text("utf-8")


@pytest.mark.parametrize("name", GAMES)
def test_the_playthrough_has_every_event_of_its_game(name):
    for kind in GAMES[name].event_types:
        assert f"    {kind.__dataclass_fields__['type'].default} " in text(name)


if __name__ == "__main__":
    for name in GAMES:
        (FOLDER / f"{name}.txt").write_text(text(name), "utf-8")
