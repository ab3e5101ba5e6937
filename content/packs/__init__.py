"""Content as files: reading them, and loading them into the database."""
