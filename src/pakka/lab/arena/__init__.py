"""Duels between bots, and the statistics that say which is stronger."""
