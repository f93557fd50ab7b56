"""A table's page. Its actions are declared with their features, in `tables`."""
