"""The standards that bundled questions are held to."""
