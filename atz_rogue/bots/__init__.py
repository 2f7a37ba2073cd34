"""Programs that play the player's seat, through the view alone."""
