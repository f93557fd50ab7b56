"""Replay and review of a record."""
