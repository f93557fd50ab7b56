"""What a socket is sent, and what it may send. It knows no transport."""
