"""Every HTTP and WebSocket route."""
