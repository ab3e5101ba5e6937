"""Receives requests' bodies, within bounds of time and space."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import SpooledTemporaryFile

from asgiref.typing import ASGIReceiveCallable

TIMEOUT_SECONDS = 30
MIN_BYTES_PER_SECOND = 1000
# What the bodies in one worker may take up together. Past its first block, a body is kept on disk.
MAX_BUFFERED_BYTES = 256 * 2**20
BLOCK_BYTES = 64 * 2**10


class IncompleteBody(Exception):
    """The client disconnected, stalled or sent too slowly."""


class BodyBuffers:
    """Limits the total size of buffered bodies. When it is exceeded, the one idle longest is evicted."""

    def __init__(self) -> None:
        self.size = 0
        # Oldest first.
        self._waiting: dict[Body, asyncio.Timeout] = {}

    @contextmanager
    def body(self, receive: ASGIReceiveCallable) -> Iterator["Body"]:
        with SpooledTemporaryFile(BLOCK_BYTES) as file:
            body = Body(self, receive, file)
            try:
                yield body
            finally:
                self.size -= body.reserved

    @contextmanager
    def waiting(self, body: "Body", timeout: asyncio.Timeout) -> Iterator[None]:
        """Count the size of `body` while it waits for more. If it is evicted, `timeout` expires at once."""
        reserved = max(body.size, BLOCK_BYTES)
        self.size += reserved - body.reserved
        body.reserved = reserved
        self._waiting[body] = timeout
        while self.size > MAX_BUFFERED_BYTES and self._waiting:
            self._evict(next(iter(self._waiting)))
        try:
            yield
            # Its next piece may have come before the timeout could act.
            if body not in self._waiting:
                raise IncompleteBody
        finally:
            self._waiting.pop(body, None)

    def _evict(self, body: "Body") -> None:
        self.size -= body.reserved
        body.reserved = 0
        timeout = self._waiting.pop(body)
        if not timeout.expired():
            timeout.reschedule(0)


class Body:
    def __init__(
        self, buffers: BodyBuffers, receive: ASGIReceiveCallable, file: "SpooledTemporaryFile[bytes]"
    ):
        self.file = file
        self.size = self.reserved = self._received = 0
        self.is_whole = False
        self._buffers, self._receive = buffers, receive
        self._clock = asyncio.get_running_loop().time
        self._started = self._clock()

    async def read_more(self) -> None:
        piece = await self._next_piece()
        self.size += self.file.write(piece)
        self.file.flush()

    async def discard_rest(self) -> None:
        """A browser reads a refusal only once it has sent everything, and hanging up would lose it."""
        with suppress(IncompleteBody):
            while not self.is_whole:
                await self._next_piece()

    async def _next_piece(self) -> bytes:
        earned = self._started + self._received / MIN_BYTES_PER_SECOND
        try:
            async with asyncio.timeout_at(min(self._clock(), earned) + TIMEOUT_SECONDS) as timeout:
                with self._buffers.waiting(self, timeout):
                    event = await self._receive()
        except TimeoutError as error:
            raise IncompleteBody from error
        if event["type"] != "http.request":
            raise IncompleteBody
        self.is_whole = not event.get("more_body")
        piece = event.get("body", b"")
        self._received += len(piece)
        return piece
