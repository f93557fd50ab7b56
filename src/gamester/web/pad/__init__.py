"""The page that starts a score pad. Its actions are in `gamester.pad`."""
