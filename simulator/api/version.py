"""The release of Kubernetes that is simulated."""

MAJOR, MINOR, PATCH = "1", "34", "3"
VERSION = f"v{MAJOR}.{MINOR}.{PATCH}"
