"""A kept table: its name, its invitations, and who has come."""
