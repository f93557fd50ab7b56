"""The pages, their templates and static files, and what they ask for as plain functions."""
