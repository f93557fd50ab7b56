"""What `simulate` and `compare` share: their arguments, their running and their reports."""
