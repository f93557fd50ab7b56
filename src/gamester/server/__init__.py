"""The table server: a log for each table, the HTTP interface to it, and the pages."""
