"""Chances that can be worked out from the rules alone, with no bot playing."""
