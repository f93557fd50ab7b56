"""The base of every game: cards, moves, options, a deal's state, views and matches."""
