"""The release of Kubernetes that is simulated, and what the API server says of its own build."""

MAJOR, MINOR, PATCH = "1", "34", "3"
VERSION = f"v{MAJOR}.{MINOR}.{PATCH}"

RELEASE = {"major": MAJOR, "minor": MINOR}
BUILD = {
    "gitVersion": VERSION,
    "gitCommit": "df11db1c0f08fab3c0baee1e5ce6efbf816af7f1",
    "gitTreeState": "archive",
    "buildDate": "2025-12-11T01:26:27Z",
    "goVersion": "go1.25.5",
    "compiler": "gc",
    "platform": "linux/amd64",
}
_COMPATIBILITY = {
    "emulationMajor": MAJOR,
    "emulationMinor": MINOR,
    "minCompatibilityMajor": MAJOR,
    "minCompatibilityMinor": str(int(MINOR) - 1),
}
SERVER_VERSION = RELEASE | _COMPATIBILITY | BUILD
