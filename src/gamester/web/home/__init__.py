"""The home page, and what it needs to look after a browser's data."""
