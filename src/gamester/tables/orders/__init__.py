"""Standing orders: what a table does for a person without asking."""
