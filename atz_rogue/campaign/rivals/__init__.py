"""The other bands of the region, and what they remember."""
