"""The day's deals, and My games."""
