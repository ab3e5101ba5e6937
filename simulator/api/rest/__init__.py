"""The API as URLs and JSON documents, for `kubectl get --raw` and for clients that speak HTTP."""
