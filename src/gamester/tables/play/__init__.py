"""A table's matches: their settings, their moves and their history."""
