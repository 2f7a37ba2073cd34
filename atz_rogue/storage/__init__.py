"""Files that belong to the player."""
