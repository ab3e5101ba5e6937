"""Calls a WSGI application for an ASGI request, on a few threads."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from asgiref.typing import HTTPScope

THREADS = 4


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    content: bytes


class Gateway:
    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(THREADS, "view")

    async def call(self, environ: WSGIEnvironment) -> Reply:
        """The whole reply, so that the thread is free again however slowly the client reads."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._run, environ)

    def _run(self, environ: WSGIEnvironment) -> Reply:
        code, fields = 500, list[tuple[bytes, bytes]]()
        pieces: list[bytes] = []

        def start_response(
            status: str, headers: list[tuple[str, str]], exc_info: Any = None
        ) -> Callable[[bytes], None]:
            nonlocal code
            code = int(status[:3])
            # Django starts each cookie with a space.
            fields[:] = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]
            return pieces.append

        response = self._application(environ, start_response)
        try:
            pieces.extend(response)
        finally:
            if hasattr(response, "close"):
                response.close()
        return Reply(code, fields, b"".join(pieces))


def environ_of(scope: HTTPScope) -> WSGIEnvironment:
    """The request as PEP 3333 has it, as yet without its body."""
    host, port = scope["server"] or ("localhost", 80)
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, content in scope["headers"]:
        # X_Forwarded_For would pass for the X-Forwarded-For that the proxy vouches for.
        if b"_" in name:
            continue
        key, value = name.decode().upper().replace("-", "_"), content.decode("latin-1")
        if key not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            key = f"HTTP_{key}"
            if key in environ:
                value = environ[key] + ("; " if key == "HTTP_COOKIE" else ",") + value
        environ[key] = value
    return environ
