"""The Ingress controller, after ingress-nginx."""
