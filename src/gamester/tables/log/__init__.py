"""An append-only log and the state that is folded from it. It knows no seats and no game."""
