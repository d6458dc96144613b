"""`hard` in Rassi: the network, and how it reads a round."""

from pathlib import Path

from pakka.bots import Ratings
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.model import Network, shipped_model
from pakka.games.rassi.bots.counting import stake
from pakka.games.rassi.bots.features import candidate, context, holding
from pakka.games.rassi.bots.flat_round import known
from pakka.games.rassi.rules.view import RassiView


def stage(view: RassiView) -> int:
    """Two players or more: at a question, or with many, some or two cards in hand."""
    held = len(view.hand)
    return 2 * (0 if view.question else 1 + (held <= 4) + (held <= 2)) + (len(view.playing) > 2)


NETWORK = Network(
    known=known,
    inputs=Inputs(context, holding, candidate),
    unit=10,
    weights_file=Path(__file__).with_name("weights.npz"),
    stake=stake,
    stage=stage,
    stages=8,
)


def rate(view: RassiView) -> Ratings:
    return shipped_model(view.game).rate(view)
