"""One lesson for everyone at a table, and a practice deal."""
