"""Setting up a deal."""
