"""Manille and Comet."""

HELPERS = "hidden_cards", "variants"
