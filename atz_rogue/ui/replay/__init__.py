"""Making the pictures of a run, watching them, and exporting them."""
