"""Minoru."""

HELPERS = "chances", "race", "variants"
