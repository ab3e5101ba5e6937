"""`kcna serve` with default settings, on loopback and a data folder of its own, while a benchmark runs."""

import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

HOST = "127.0.0.1"
MANAGE = Path(__file__).resolve().parent.parent / "manage.py"
START_SECONDS = 300
STOP_SECONDS = 30


@dataclass(frozen=True)
class Server:
    port: int
    data_dir: Path
    process_id: int
    # The one-time link that creates the owner. Empty if the data folder has one already.
    owner_path: str

    def cpu_seconds(self) -> float | None:
        """What the server and its workers have used so far, on a system with Linux's /proc."""
        if not Path("/proc/self/stat").exists():
            return None
        family = self._family()
        statistics = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in family]
        return sum(int(fields[11]) + int(fields[12]) for fields in statistics) / os.sysconf("SC_CLK_TCK")

    def kill(self) -> None:
        """SIGKILL for the server and its workers. Where /proc does not list them, they exit with it."""
        for pid in self._family():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    def _family(self) -> list[int]:
        children = Path(f"/proc/{self.process_id}/task").glob("*/children")
        return [self.process_id, *(int(pid) for path in children for pid in path.read_text().split())]


@contextmanager
def serving(data_dir: Path | None = None) -> Iterator[Server]:
    """Start on `data_dir`, or else on an empty folder that is removed afterwards."""
    with tempfile.TemporaryDirectory(prefix="kcna-benchmark-") as scratch:
        folder, port = data_dir or Path(scratch), _spare_port()
        inherited = {name: value for name, value in os.environ.items() if not _is_setting(name)}
        command = [sys.executable, str(MANAGE), "serve", "--host", HOST, "--port", str(port)]
        environment = inherited | {"KCNA_DATA_DIR": str(folder)}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
            try:
                owner_link = re.search(r"/account/owner/\S+", _await_welcome(process))
                yield Server(port, folder, process.pid, owner_link[0] if owner_link else "")
            finally:
                process.terminate()
                try:
                    process.wait(STOP_SECONDS)
                finally:
                    process.kill()


@contextmanager
def database_in(data_dir: Path) -> Iterator[sqlite3.Connection]:
    """The file itself, so that the server's own word need not be taken for what it stored."""
    with closing(sqlite3.connect(data_dir / "kcna.sqlite3")) as database, database:
        yield database


def _is_setting(name: str) -> bool:
    return name.startswith("KCNA_") or name in ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")


def _spare_port() -> int:
    with socket.create_server((HOST, 0)) as spare:
        return int(spare.getsockname()[1])


def _await_welcome(process: "subprocess.Popen[bytes]") -> str:
    """The server writes its whole welcome at once, when it is listening."""
    watchdog = threading.Timer(START_SECONDS, process.terminate)
    watchdog.start()
    try:
        while output := os.read(cast(IO[bytes], process.stdout).fileno(), 65536).decode():
            if "kcna is running" in output:
                return output
    finally:
        watchdog.cancel()
    raise SystemExit("The server did not start.")


def manage(folder: Path, *arguments: str) -> str:
    """The output of a management command on that data folder."""
    settings = {"KCNA_DATA_DIR": str(folder), "KCNA_SECRET_KEY": "", "DATABASE_URL": ""}
    command = [sys.executable, str(MANAGE), *arguments, "--verbosity", "0"]
    return subprocess.check_output(command, env=os.environ | settings, text=True)
