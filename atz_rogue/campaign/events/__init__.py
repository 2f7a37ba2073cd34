"""Short events between encounters, each with a choice."""
