"""The rules reference: prose from data/, with its numbers and tables filled in from the game's own."""
