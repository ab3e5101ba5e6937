"""Where clients find the API server: on the control-plane node."""

API_ADDRESS, API_PORT = "172.18.0.2", 6443
API_URL = f"https://{API_ADDRESS}:{API_PORT}"
