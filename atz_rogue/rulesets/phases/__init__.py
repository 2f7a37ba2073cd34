"""Phases, from the combat chapter of Zombiepocalypse: one act a round, six-sided dice and staggers."""
