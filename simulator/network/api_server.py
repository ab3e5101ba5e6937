"""What the API server says over HTTP to a client without credentials."""

from simulator.api.go import go_json, quote
from simulator.api.version import MAJOR, MINOR, VERSION
from simulator.node.addresses import machine_address
from simulator.node.http import HttpRequest, HttpResponse

API_ADDRESS, API_PORT = machine_address("control-plane"), 6443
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
_JSON = (("Content-Type", "application/json"),)


def answer_anonymously(request: HttpRequest) -> HttpResponse:
    if request.path in ("/healthz", "/livez", "/readyz"):
        return HttpResponse(body="ok")
    if request.path.rstrip("/") == "/version":
        return HttpResponse(200, go_json(SERVER_VERSION, indent=2), _JSON)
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
