"""What the server calls. It waits for clients on the event loop, so that a slow one holds no thread."""
