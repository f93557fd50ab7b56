"""What a table does by itself, and when."""
