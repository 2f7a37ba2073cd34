"""Tasks: feats that no other rule covers, each with its difficulty and consequence known beforehand."""
