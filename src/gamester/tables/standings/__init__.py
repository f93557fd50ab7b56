"""The results of a table's matches, and settling up."""
