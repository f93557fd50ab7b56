"""Choosing the next game: the guests vote, and the host decides."""
