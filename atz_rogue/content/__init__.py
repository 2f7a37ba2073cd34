"""The files in data/, read into frozen records and checked on load."""
