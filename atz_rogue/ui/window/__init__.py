"""The back end for a window of the game's own."""
