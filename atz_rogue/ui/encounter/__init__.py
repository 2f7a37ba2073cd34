"""The map screen, and everything that opens from it."""
