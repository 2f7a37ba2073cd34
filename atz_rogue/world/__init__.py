"""What a photograph of the table shows, and how much of it the player knows."""
