"""Outbreak: rolled pools of action points, alternating activations and twenty-sided dice."""
