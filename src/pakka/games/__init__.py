"""The games, a folder each. Only `pakka.engine.registry` imports them."""
