"""Speculant."""

HELPERS = "chances", "lots", "reasons", "variants"
