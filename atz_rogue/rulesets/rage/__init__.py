"""RAGE, from Survivors: Zombie Apocalypse: an initiative deck, two actions and ten-sided dice."""
