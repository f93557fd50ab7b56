"""What a page can ask of a pad. Every change answers with the pad's new state."""
