"""The `kcna` command as a user runs it. KCNA_COMMAND names an installed one to try instead."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from types import SimpleNamespace

from kcna.catalogues import PROJECT_ROOT

INSTALLED = os.environ.get("KCNA_COMMAND")
COMMAND = [INSTALLED] if INSTALLED else [sys.executable, str(PROJECT_ROOT / "manage.py")]


def start(folder, *arguments, **variables):
    environment = os.environ | {"KCNA_DATA_DIR": str(folder / "data"), "DATABASE_URL": ""} | variables
    return subprocess.Popen(
        [*COMMAND, *arguments],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def run(folder, *arguments, **variables):
    process = start(folder, *arguments, **variables)
    output, _ = process.communicate(timeout=60)
    return process.returncode, output


@contextmanager
def serving(folder, ready="/account/owner/", port=None, **variables):
    if port is None:
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
    with start(folder, "serve", "--port", str(port), **variables) as process:
        try:
            output = ""
            for line in process.stdout:
                output += line
                if ready in line:
                    break
            assert process.poll() is None, output
            server = SimpleNamespace(port=port, output=output, is_killed=False, process=process)
            yield server
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()
    assert process.returncode == 0 or os.name == "nt" or server.is_killed


def kill(server):
    """As a power cut would: the server gets no chance to finish anything."""
    server.is_killed = True
    server.process.kill()
    server.process.wait()


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request(
        "GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()}
    )
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response
