"""The tables' logs in SQLite or PostgreSQL."""
