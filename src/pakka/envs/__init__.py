"""The games for learning libraries. `batch`, `gymnasium`, `pettingzoo`, `openspiel` are public."""

from pakka.envs.encoding import encode

__all__ = ["encode"]
