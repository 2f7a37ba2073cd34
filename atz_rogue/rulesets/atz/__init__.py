"""All Things Zombie, by Ed Teixeira: activation dice, reaction tests and six-sided dice."""
