"""The back end for ANSI terminals."""
