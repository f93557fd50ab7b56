"""What the PettingZoo and OpenSpiel adapters share. See docs/adapters.md."""
