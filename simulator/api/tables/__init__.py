"""The Tables that `kubectl get` prints, kind by kind (upstream: pkg/printers/internalversion)."""
