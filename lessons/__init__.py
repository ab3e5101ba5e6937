"""Lessons, with their examples and explorers, and the concept cards."""
