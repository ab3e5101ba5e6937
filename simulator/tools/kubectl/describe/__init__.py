"""The text of `kubectl describe`, kind by kind (upstream: kubectl/pkg/describe)."""
