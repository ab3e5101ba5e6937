"""Each module here declares commands with `@command`, and is found without being listed."""
