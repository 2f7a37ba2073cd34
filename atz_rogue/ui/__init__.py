"""Screens, widgets, narration, the key map and the terminal."""
