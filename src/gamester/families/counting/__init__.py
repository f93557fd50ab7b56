"""One-and-Thirty, Bone Ace and Hannikin."""
