"""One file a command: a function of the file's name, and its `SUMMARY` for the help."""
