"""Teaching the games: hints, reviews, lessons, the rule book and the score pad."""
