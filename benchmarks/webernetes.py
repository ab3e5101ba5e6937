"""Runs the peer's own benchmark script, which WEBERNETES_BENCH names, in a scratch folder."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

SCRIPT = Path(os.environ.get("WEBERNETES_BENCH", "../shared/peers/webernetes_bench.mjs"))
PACKAGES = ["@ngrok/webernetes@0.3.5", "esbuild"]


@contextmanager
def webernetes() -> Iterator[Callable[[int], float] | None]:
    """A function from replicas to milliseconds of CPU, or None without the script or Node."""
    if not SCRIPT.exists() or not shutil.which("npm"):
        yield None
        return
    with tempfile.TemporaryDirectory() as folder:

        def run(*command: str) -> str:
            return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout

        def sample(replicas: int) -> float:
            report = run("node", "--expose-gc", SCRIPT.name, "--sample", "virtual", str(replicas))
            return float(json.loads(report)["cpu"])

        shutil.copy(SCRIPT, folder)
        run("npm", "install", *PACKAGES)
        run("node", SCRIPT.name, "0")
        yield sample
