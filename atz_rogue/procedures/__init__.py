"""What every rule set shares: moving, entering, searching, noise, standing orders."""
