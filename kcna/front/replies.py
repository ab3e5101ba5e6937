"""Disconnects a client that stops reading, whose reply would otherwise stay in memory for ever."""

import socket
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

TIMEOUT_SECONDS = 60


def time_out_unread_replies(port: int) -> None:
    """Granian has no such timeout, but Linux has, and each connection inherits it from the listener.

    Granian opens that after it has loaded the application, and does not hand it out. So this waits for it.
    """
    while sys.platform == "linux":
        for each in _own_sockets():
            with suppress(OSError):
                if _listens_on(each, port):
                    each.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, int(TIMEOUT_SECONDS * 1000))
                    return
        time.sleep(0.02)


def _listens_on(own: socket.socket, port: int) -> bool:
    return bool(own.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN)) and own.getsockname()[1:2] == (port,)


def _own_sockets() -> Iterator[socket.socket]:
    """Borrowed, not copied: closing a copy of the database's file would release its locks."""
    for entry in Path("/proc/self/fd").iterdir():
        try:
            own = socket.socket(fileno=int(entry.name))
        except OSError:
            continue
        try:
            yield own
        finally:
            own.detach()
