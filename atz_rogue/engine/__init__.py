"""The state, its agenda, decisions, events and the player's view."""
