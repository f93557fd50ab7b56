"""A table with no server: its log, commands and scheduler, and what each viewer is sent."""
