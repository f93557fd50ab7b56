"""My games: what has been done at each game, as this browser remembers it."""
