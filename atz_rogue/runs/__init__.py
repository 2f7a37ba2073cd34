"""Timed games: playing a tape again, run files, verification and records."""
