"""The rules of Rassi: pure, immutable and the only authority."""

from pakka.games.rassi.rules.options import RassiRules

__all__ = ["RassiRules"]  # the oldest pickles look for it here
