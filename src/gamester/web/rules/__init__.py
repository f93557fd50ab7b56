"""Rule pages and handouts."""
