"""The levels that play Ristiklappi."""
