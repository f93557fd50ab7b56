"""How a match and an evening end: the awards, and the host's word that the evening is over."""
