"""The games for learning libraries. `pettingzoo` and `openspiel` are public; the rest is shared."""

from typing import Any, Final

from pakka.envs import rassi, ristiklappi
from pakka.envs.encoding import Encoding

ENCODINGS: Final[dict[str, Encoding[Any, Any]]] = {
    "rassi": rassi.ENCODING,
    "ristiklappi": ristiklappi.ENCODING,
}
