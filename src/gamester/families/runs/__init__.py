"""Manille and Comet."""
