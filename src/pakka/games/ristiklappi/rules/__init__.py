"""The rules of Ristiklappi: pure, immutable and the only authority."""

from pakka.games.ristiklappi.rules.options import RistiklappiRules

__all__ = ["RistiklappiRules"]  # the oldest pickles look for it here
