"""A score pad, for people who play with real cards. See docs/score-pad.md."""
