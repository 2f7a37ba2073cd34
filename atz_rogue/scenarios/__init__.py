"""Encounters described by one TOML file: the challenges, and players' own."""
