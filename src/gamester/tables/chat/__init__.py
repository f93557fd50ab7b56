"""Lines and reactions that people send to the table."""
