"""What every game shares: cards, errors, words, the `Game` interface, matches and records."""
