"""Real servers, among clients that stall, workers that die and other servers that start with them."""

import os
import re
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest
from django.db import connection

from tests.kcna.processes import get, serving

pytestmark = pytest.mark.slow

POST = b"POST /account/sign-in/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken=%s\r\n" % (b"a" * 32)
FORM = POST + b"Content-Type: application/x-www-form-urlencoded\r\n"


def start_together(folders, **variables):
    """Each has answered a request by the time that this returns."""

    def visit(folder):
        folder.mkdir(exist_ok=True)
        server = stack.enter_context(serving(folder, ready="kcna is running", **variables))
        return get(server, "/lessons/")

    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        return list(threads.map(visit, folders))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.mark.parametrize(
    "start",
    [
        pytest.param(FORM + b"Content-Length: 1000\r\n\r\nusername=", id="half a body"),
        pytest.param(
            FORM + b"Transfer-Encoding: chunked\r\n\r\n9\r\nusername=\r\n", id="half a chunked body"
        ),
        pytest.param(POST, id="half the headers"),
        pytest.param(
            b"GET /static/django_ace/ace/ace.js HTTP/1.1\r\nHost: localhost\r\n\r\n" * 8, id="unread"
        ),
    ],
)
def test_200_stalled_requests_hold_up_nobody(server, start):
    with ExitStack() as stack:
        for _each in range(200):
            client = stack.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            client.connect(("127.0.0.1", server.port))
            client.sendall(start)

        assert {get(server, "/").status for _each in range(10)} == {200}


@pytest.mark.parametrize(("size", "status"), [(30_000, 200), (70_000, 431)])
def test_headers_are_limited_since_a_stalled_client_keeps_them_in_memory(server, size, status):
    assert get(server, "/healthz", Cookie="a" * size).status == status


def test_a_body_past_the_limit_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as client:
        client.sendall(FORM + b"Content-Length: 9000000000\r\n\r\n")

        assert client.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_client_that_sends_everything_first_still_reads_the_refusal(server, is_chunked):
    client, body = HTTPConnection("127.0.0.1", server.port, timeout=30), bytes(40 * 2**20)

    client.request("POST", "/sandbox/", iter([body]) if is_chunked else body, {"Accept-Language": "ja"})

    response = client.getresponse()
    assert response.status == 413
    assert re.search("上限.*2.5", response.read().decode())


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="Finds the workers through /proc")
def test_a_worker_is_replaced_however_often_it_dies(server):
    def workers():
        found = set()
        for children in Path(f"/proc/{server.process.pid}/task").glob("*/children"):
            with suppress(OSError):
                found |= {pid for pid in children.read_text().split() if is_worker(pid)}
        return found

    def is_worker(pid):
        return b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes() and os.getpriority(
            os.PRIO_PROCESS, int(pid)
        ) == os.getpriority(os.PRIO_PROCESS, 0)

    known = workers()
    victim = min(known)
    for _death in range(3):
        os.kill(int(victim), signal.SIGKILL)
        while not (new := workers() - known):
            assert server.process.poll() is None
            time.sleep(0.02)
        known |= new
        victim = new.pop()

    assert get(server, "/healthz").status == 200


def test_two_first_starts_share_one_folder(tmp_path):
    for page in start_together([tmp_path, tmp_path]):
        assert b"/lessons/qos-classes/" in page.body


@pytest.mark.skipif(connection.vendor != "postgresql", reason="Only PostgreSQL is shared without a folder")
@pytest.mark.django_db(transaction=True)
def test_two_servers_start_on_one_empty_postgresql(tmp_path):
    with connection.cursor() as cursor:
        cursor.execute("CREATE DATABASE empty")
        try:
            url = re.sub(r"/\w+(?=\?|$)", "/empty", os.environ["DATABASE_URL"], count=1)
            pages = start_together([tmp_path / "a", tmp_path / "b"], DATABASE_URL=url)
        finally:
            cursor.execute("DROP DATABASE empty WITH (FORCE)")

    for page in pages:
        assert b"/lessons/qos-classes/" in page.body
