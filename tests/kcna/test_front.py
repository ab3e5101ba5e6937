"""The front, called as the server calls it."""

import asyncio
import errno
import socket
import sys
from tempfile import SpooledTemporaryFile

import pytest

from kcna import uploads
from kcna.front import bodies, replies
from kcna.front.application import Front

MB = 2**20


class Site:
    """A WSGI application that echoes the body, and allows a large one if `is_staff`."""

    def __init__(self, is_staff=False):
        self.is_staff, self.seen = is_staff, []
        self.front = Front(self)

    def __call__(self, environ, start_response):
        self.seen.append(environ)
        status = 507 if uploads.FAILURE in environ else 200
        if uploads.SIZE_CHECK in environ:
            status = (
                100 if self.is_staff and int(environ["CONTENT_LENGTH"]) <= uploads.MAX_STAFF_BYTES else 413
            )
        start_response(f"{status} ", [])
        return [environ["wsgi.input"].read()]

    async def request(self, *pieces, headers=(("transfer-encoding", "chunked"),), then=None, path=b"/"):
        """After `pieces` the client ends its body, or else awaits `then` for each further event."""
        events = [{"type": "http.request", "body": piece, "more_body": True} for piece in pieces]
        sent = []

        async def receive():
            if events:
                return events.pop(0)
            return await then() if then else {"type": "http.request"}

        async def send(event):
            sent.append(event)

        scope = {"method": "POST", "raw_path": path, "query_string": b"", "http_version": "1.1"}
        scope |= {"scheme": "http", "server": ("127.0.0.1", 80), "client": ("192.0.2.7", 5000)}
        scope["headers"] = [(name.encode(), value.encode()) for name, value in headers]
        await self.front(scope, receive, send)
        return sent[0]["status"], b"".join(event["body"] for event in sent[1:])


async def stall():
    await asyncio.Event().wait()


async def trickle():
    await asyncio.sleep(0.001)
    return {"type": "http.request", "body": b"", "more_body": True}


async def leave():
    return {"type": "http.disconnect"}


def test_a_chunked_body_reaches_the_site_whole_and_with_its_length():
    site = Site()

    assert asyncio.run(site.request(b"ab", bytes(MB), b"c")) == (200, b"ab" + bytes(MB) + b"c")
    assert site.seen[0]["CONTENT_LENGTH"] == str(MB + 3)


def test_headers_and_the_path_are_passed_on_as_wsgi_has_them():
    site = Site()
    headers = [("cookie", "a=1"), ("cookie", "b=2"), ("x-forwarded-for", "a"), ("x-forwarded-for", "b")]

    asyncio.run(site.request(headers=[*headers, ("x_forwarded_for", "forged")], path=b"/%E3%81%82%FF/"))

    (environ,) = site.seen
    assert (environ["HTTP_COOKIE"], environ["HTTP_X_FORWARDED_FOR"]) == ("a=1; b=2", "a,b")
    assert environ["PATH_INFO"].encode("latin-1") == "/あ".encode() + b"\xff/"


@pytest.mark.parametrize("then", [stall, trickle, leave])
def test_half_a_body_never_reaches_the_site(monkeypatch, then):
    monkeypatch.setattr(bodies, "TIMEOUT_SECONDS", 0.01)
    site = Site()

    assert asyncio.run(site.request(b"half", then=then)) == (408, b"")
    assert site.seen == []


@pytest.mark.parametrize(
    ("is_staff", "megabytes", "status"), [(False, 2, 200), (False, 3, 413), (True, 4, 200), (True, 5, 413)]
)
@pytest.mark.parametrize("is_chunked", [False, True])
def test_the_site_says_who_may_send_a_large_body(monkeypatch, is_staff, megabytes, status, is_chunked):
    monkeypatch.setattr(uploads, "MAX_STAFF_BYTES", 4 * MB)
    header = ("transfer-encoding", "chunked") if is_chunked else ("content-length", str(megabytes * MB))

    reply = asyncio.run(Site(is_staff).request(*[bytes(MB)] * megabytes, headers=[header]))

    assert (reply[0], len(reply[1])) == (status, megabytes * MB if status == 200 else 0)


@pytest.mark.parametrize(("declared", "status"), [(2_000_000, 200), (4_000_000, 413)])
def test_a_slow_sender_is_heard_out_so_that_their_browser_shows_the_reply(declared, status):
    """At 2 KB a second."""
    pieces, now = [bytes(40_000)] * (declared // 40_000), [0.0]

    async def slowly():
        now[0] += 20
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        return {"type": "http.request", "body": pieces.pop(), "more_body": bool(pieces)}

    async def scene():
        asyncio.get_running_loop().time = lambda: now[0]
        return await Site().request(headers=[("content-length", str(declared))], then=slowly)

    assert (asyncio.run(scene())[0], pieces) == (status, [])


@pytest.mark.skipif(sys.platform != "linux", reason="The timeout is Linux's")
def test_a_client_that_stops_reading_is_disconnected(monkeypatch):
    monkeypatch.setattr(replies, "TIMEOUT_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        replies.time_out_unread_replies(listener.getsockname()[1])
        with socket.create_connection(listener.getsockname()), listener.accept()[0] as served:
            served.settimeout(30)
            with pytest.raises(OSError, match="Connection timed out"):
                served.sendall(bytes(32 * MB))


def test_when_room_runs_out_the_longest_silent_give_way(monkeypatch):
    monkeypatch.setattr(bodies, "MAX_BUFFERED_BYTES", 3 * MB)
    site = Site()

    async def scene():
        stalled = [asyncio.create_task(site.request(bytes(MB), then=stall)) for _each in range(4)]
        await asyncio.sleep(0)
        status, _echo = await site.request(bytes(MB))
        return status, [task.result()[0] if task.done() else "waiting" for task in stalled]

    assert asyncio.run(scene()) == (200, [408, 408, "waiting", "waiting"])
    assert site.front._buffers.size == 0


def test_a_body_that_was_to_give_way_cannot_stay_by_sending_more(monkeypatch):
    monkeypatch.setattr(bodies, "MAX_BUFFERED_BYTES", MB)

    assert asyncio.run(Site().request(bytes(MB), bytes(MB))) == (408, b"")


def test_the_site_is_told_when_a_body_cannot_be_stored(monkeypatch):
    def write(file, piece):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(SpooledTemporaryFile, "write", write)

    assert asyncio.run(Site().request(b"text")) == (507, b"")
