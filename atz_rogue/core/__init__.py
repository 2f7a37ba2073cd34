"""Geometry, random streams, dice and exact odds. Nothing here knows about zombies."""
