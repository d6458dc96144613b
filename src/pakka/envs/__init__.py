"""The games for learning libraries. `gymnasium`, `pettingzoo` and `openspiel` are public too."""

from pakka.envs.encoding import encode

__all__ = ["encode"]
