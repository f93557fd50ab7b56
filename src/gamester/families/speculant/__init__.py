"""Speculant."""

HELPERS = "chances", "lots", "variants"
