"""The programs in the terminal that are clients of the API server, one folder each."""
