"""Vehicles that run: getting in and out, planning a move, making it, and what can go wrong."""
