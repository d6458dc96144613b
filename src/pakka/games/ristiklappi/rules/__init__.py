"""The rules of Ristiklappi: pure, immutable and the only authority."""

from pakka.games.ristiklappi.rules.options import RistiklappiRules

__all__ = ["RistiklappiRules"]  # the first release's pickles look for it here
