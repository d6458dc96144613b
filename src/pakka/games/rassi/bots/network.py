"""How `hard` reads a round of Rassi."""

from pathlib import Path

from pakka.bots.network.encoding import FeatureSet
from pakka.bots.network.model import Network
from pakka.games.rassi.bots.features import candidate, context, holding
from pakka.games.rassi.bots.flat_round import known

NETWORK = Network(
    known=known,
    feature_set=FeatureSet(context, holding, candidate),
    unit=10,
    weights_file=Path(__file__).with_name("weights.npz"),
)
