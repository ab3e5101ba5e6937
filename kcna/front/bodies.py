"""Receives requests' bodies, within bounds of time and space."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import SpooledTemporaryFile

from asgiref.typing import ASGIReceiveCallable

PATIENCE_SECONDS = 30
MIN_BYTES_PER_SECOND = 1000
# What the bodies in one worker may take up together. Past its first block, a body is kept on disk.
MAX_BYTES_HELD = 256 * 2**20
BLOCK_BYTES = 64 * 2**10


class Unfinished(Exception):
    """The client left, fell silent or only trickled."""


class Holding:
    """The room that bodies take up. When it runs out, the one that has been silent longest gives way."""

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
                self.size -= body.room

    @contextmanager
    def waiting(self, body: "Body", timeout: asyncio.Timeout) -> Iterator[None]:
        """Count what `body` holds while it waits for more, and cut it short by `timeout` if need be."""
        room = max(body.size, BLOCK_BYTES)
        self.size += room - body.room
        body.room = room
        self._waiting[body] = timeout
        while self.size > MAX_BYTES_HELD and self._waiting:
            self._cut_short(next(iter(self._waiting)))
        try:
            yield
            # Its next piece may have come before the timeout could act.
            if body not in self._waiting:
                raise Unfinished
        finally:
            self._waiting.pop(body, None)

    def _cut_short(self, body: "Body") -> None:
        self.size -= body.room
        body.room = 0
        timeout = self._waiting.pop(body)
        if not timeout.expired():
            timeout.reschedule(0)


class Body:
    def __init__(self, holding: Holding, receive: ASGIReceiveCallable, file: "SpooledTemporaryFile[bytes]"):
        self.file = file
        self.size = self.room = self._received = 0
        self.is_whole = False
        self._holding, self._receive = holding, receive
        self._clock = asyncio.get_running_loop().time
        self._started = self._clock()

    async def read_more(self) -> None:
        piece = await self._next_piece()
        self.size += self.file.write(piece)
        self.file.flush()

    async def discard_rest(self) -> None:
        """A browser reads a refusal only once it has sent everything, and hanging up would lose it."""
        with suppress(Unfinished):
            while not self.is_whole:
                await self._next_piece()

    async def _next_piece(self) -> bytes:
        earned = self._started + self._received / MIN_BYTES_PER_SECOND
        try:
            async with asyncio.timeout_at(min(self._clock(), earned) + PATIENCE_SECONDS) as timeout:
                with self._holding.waiting(self, timeout):
                    event = await self._receive()
        except TimeoutError as error:
            raise Unfinished from error
        if event["type"] != "http.request":
            raise Unfinished
        self.is_whole = not event.get("more_body")
        piece = event.get("body", b"")
        self._received += len(piece)
        return piece
