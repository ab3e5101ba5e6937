"""What passes between a client and a server in a container."""

from http import HTTPStatus
from typing import NamedTuple


class HttpRequest(NamedTuple):
    """`source` is the client's address as the server sees it, and `pid` the client's process, if any."""

    path: str = "/"
    method: str = "GET"
    host: str = ""
    source: str = "127.0.0.1"
    user_agent: str = ""
    body: str = ""
    pid: int = 0
    authorization: str = ""


class HttpResponse(NamedTuple):
    """`headers` are those beside Date and Content-Length, which any server would add."""

    status: int = 200
    body: str = ""
    headers: tuple[tuple[str, str], ...] = (("Content-Type", "text/plain; charset=utf-8"),)

    @property
    def phrase(self) -> str:
        return next((status.phrase for status in HTTPStatus if status == self.status), "")
