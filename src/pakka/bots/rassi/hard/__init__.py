"""How `hard` reads a round of Rassi."""

from pathlib import Path

from pakka.bots.hard.encoding import Senses
from pakka.bots.hard.model import Reader
from pakka.bots.rassi.hard.features import candidate, context, holding
from pakka.bots.rassi.hard.ledger import known

READER = Reader(
    known=known,
    senses=Senses(context, holding, candidate),
    unit=10,
    shipped=Path(__file__).with_name("weights.npz"),
)
