"""Towns and countryside, generated from a seed."""
