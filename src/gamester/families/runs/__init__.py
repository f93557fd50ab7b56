"""Manille and Comet."""

HELPERS = "hidden_cards", "reach", "variants"
