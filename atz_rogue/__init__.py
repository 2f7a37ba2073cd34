"""ATZ Rogue: a squad zombie roguelike for the terminal."""

__version__ = "0.1.0"
