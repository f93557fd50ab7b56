"""Who is at a table: members, seats, tokens and the host."""
