"""Markdown, as authors write it, turned into safe HTML."""
