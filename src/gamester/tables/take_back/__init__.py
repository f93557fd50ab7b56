"""Taking a move back, for someone who plays bots alone."""
