"""Speculant."""
