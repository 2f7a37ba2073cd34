"""Playing against the clock."""
