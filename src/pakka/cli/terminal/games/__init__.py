"""How each game is drawn."""

from typing import Any, Final

from pakka.cli.terminal.games import rassi, ristiklappi
from pakka.cli.terminal.games.drawing import Drawing

DRAWINGS: Final[dict[str, Drawing[Any]]] = {
    "ristiklappi": ristiklappi.DRAWING,
    "rassi": rassi.DRAWING,
}
