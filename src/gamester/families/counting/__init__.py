"""One-and-Thirty, Bone Ace and Hannikin."""

HELPERS = "equilibrium", "rivals", "showdown", "totals", "reasons", "variants"
