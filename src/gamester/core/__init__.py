"""What every game stands on: cards, moves, options, the table, views and matches."""
