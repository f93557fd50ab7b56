"""Work that runs off the event loop, in threads or in a worker process."""
