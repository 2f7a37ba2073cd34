"""Teaching the game: hints, lessons, the tutorial, and why someone died."""
