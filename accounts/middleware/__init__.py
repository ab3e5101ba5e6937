"""Middleware that depends on the session or the user."""
