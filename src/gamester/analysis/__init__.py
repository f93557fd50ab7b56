"""Numbers that come from bots playing: simulation, comparison and review."""
