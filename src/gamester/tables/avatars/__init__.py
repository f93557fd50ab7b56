"""Each person's colour and token, and each bot's portrait and moods."""
