"""The card table in a terminal: what `play`, `replay` and `rules` draw with Rich."""
