"""The static site: `builder` writes it, and `browser` runs in its web worker."""
