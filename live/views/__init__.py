"""The views of a live quiz, for the host and for the players."""
