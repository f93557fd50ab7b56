"""Minoru."""

HELPERS = "chances", "race", "reasons", "variants"
