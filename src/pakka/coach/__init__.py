"""Teaching the games: lessons, hints, reviews and the score pad."""
