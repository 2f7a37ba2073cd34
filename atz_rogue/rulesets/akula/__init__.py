"""Akula's Rules: Skirmish Edition: a deck of 15 cards, zeds that sleep until roused, and single dice."""
