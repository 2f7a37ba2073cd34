"""ATZ Rogue: a squad zombie roguelike for the terminal."""
