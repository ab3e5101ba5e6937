"""Correcting a key or voiding a question after it was answered, in an assignment or a live quiz."""
