"""Minoru."""

HELPERS = "chances", "variants"
