"""Hints at a live table."""
