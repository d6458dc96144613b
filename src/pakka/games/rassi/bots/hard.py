"""`hard` in Rassi: the network, and how it reads a round."""

from pathlib import Path

from pakka.bots import Ratings
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.model import Network, shipped_model
from pakka.games.rassi.bots.features import candidate, context, holding
from pakka.games.rassi.bots.flat_round import known
from pakka.games.rassi.rules.view import RassiView

NETWORK = Network(
    known=known,
    inputs=Inputs(context, holding, candidate),
    unit=10,
    weights_file=Path(__file__).with_name("weights.npz"),
)


def rate(view: RassiView) -> Ratings:
    return shipped_model(view.game).utilities(view)
