"""An ASGI front end for Django. It waits for clients on the event loop, so a slow one holds no thread."""
