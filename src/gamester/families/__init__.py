"""All that is particular to a family of games, beyond its rules. See `core.family`."""
