"""The games for learning libraries. `pettingzoo` and `openspiel` are public; the rest is shared."""
