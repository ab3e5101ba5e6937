"""As much of a browser as a benchmark needs, light enough that hundreds leave the cores to the server."""

import asyncio
import gzip
from collections.abc import Mapping
from time import monotonic
from typing import NamedTuple
from urllib.parse import urlencode

from benchmarks.server import HOST

# The server closes a connection that has been idle for 30 seconds.
IDLE_SECONDS = 15
HTMX = {"HX-Request": "true"}


class Connection(NamedTuple):
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    used_at: float


class Reply(NamedTuple):
    status: int
    location: str
    text: str
    # Of the body as it was sent.
    size: int


class UnexpectedReply(Exception):
    pass


class TooFast(UnexpectedReply):
    pass


class Browser:
    """Keeps cookies and connections, and opens a second connection while the first is busy."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies: dict[str, str] = {}
        self.headers: dict[str, str] = {}
        self.idle: list[Connection] = []
        self.requests = 0

    async def get(self, path: str, headers: Mapping[str, str] = {}) -> Reply:
        return await self._request("GET", path, headers, "")

    async def post(self, path: str, form: Mapping[str, object], headers: Mapping[str, str] = {}) -> Reply:
        body = urlencode(form)
        own = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Content-Length": str(len(body)),
            "X-CSRFToken": self.cookies.get("csrftoken", ""),
        }
        return await self._request("POST", path, {**own, **headers}, body)

    async def submit(self, path: str, form: Mapping[str, object]) -> str:
        """Open a page and send its form. Returns where that leads."""
        await self.get(path)
        reply = await self.post(path, form)
        if not reply.location:
            raise UnexpectedReply(f"The form at {path} was refused.")
        return reply.location

    def close(self) -> None:
        for connection in self.idle:
            connection.writer.close()

    async def _request(self, method: str, path: str, headers: Mapping[str, str], body: str) -> Reply:
        self.requests += 1
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        lines = "".join(f"{name}: {value}\r\n" for name, value in {**self.headers, **headers}.items())
        start = f"{method} {path} HTTP/1.1\r\nHost: {HOST}:{self.port}\r\nCookie: {cookies}"
        reply = await self._deliver(f"{start}\r\n{lines}\r\n{body}".encode())
        if reply.status >= 400:
            refusal = TooFast if reply.status == 429 else UnexpectedReply
            raise refusal(f"{method} {path} was answered with {reply.status}.")
        return reply

    async def _deliver(self, request: bytes) -> Reply:
        while self.idle and monotonic() - self.idle[-1].used_at > IDLE_SECONDS:
            self.idle.pop().writer.close()
        reader, writer = self.idle.pop()[:2] if self.idle else await asyncio.open_connection(HOST, self.port)
        writer.write(request)
        reply = await self._read_reply(reader)
        self.idle.append(Connection(reader, writer, monotonic()))
        return reply

    async def _read_reply(self, reader: asyncio.StreamReader) -> Reply:
        status_line, *lines = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").splitlines()
        headers = {}
        for line in lines:
            name, _colon, value = line.partition(": ")
            headers[name.lower()] = value
            if name.lower() == "set-cookie":
                cookie, _equals, content = value.partition(";")[0].strip().partition("=")
                self.cookies[cookie] = content
        if "transfer-encoding" in headers:
            raise UnexpectedReply("A reply came without its length.")
        body = await reader.readexactly(int(headers.get("content-length", 0)))
        text = (gzip.decompress(body) if "content-encoding" in headers else body).decode()
        return Reply(int(status_line.split()[1]), headers.get("location", ""), text, len(body))
