"""Life at home: food, and the infected."""
