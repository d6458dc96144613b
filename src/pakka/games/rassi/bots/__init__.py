"""The levels that play Rassi."""
