"""What `simulate` and `compare` share: arguments, the progress bar and output."""
