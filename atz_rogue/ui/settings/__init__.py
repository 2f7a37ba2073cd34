"""What the player has chosen, the file that keeps it, and the screens that change it."""
