"""What the API server says over HTTP to a client without credentials."""

from simulator.api.go import go_json, quote
from simulator.node.http import HttpRequest, HttpResponse

API_ADDRESS, API_PORT = "172.18.0.2", 6443
_JSON = (("Content-Type", "application/json"),)


def answer_anonymously(request: HttpRequest) -> HttpResponse:
    if request.path in ("/healthz", "/livez", "/readyz"):
        return HttpResponse(body="ok")
    if request.path.rstrip("/") == "/version":
        return HttpResponse(
            200, go_json({"major": "1", "minor": "34", "gitVersion": "v1.34.3"}, indent=2), _JSON
        )
    attempt = f"{request.method.lower()} path {quote(request.path)}"
    status = {
        "kind": "Status",
        "apiVersion": "v1",
        "metadata": {},
        "status": "Failure",
        "message": f'forbidden: User "system:anonymous" cannot {attempt}',
        "reason": "Forbidden",
        "details": {},
        "code": 403,
    }
    return HttpResponse(403, go_json(status, indent=2), _JSON)
