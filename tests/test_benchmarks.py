"""The benchmarks run in no test, so this at least keeps them starting."""

import os
import subprocess
import sys
from pathlib import Path


def test_the_benchmarks_start_without_django_set_up():
    environment = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    command = [sys.executable, "-m", "benchmarks", "--help"]

    usage = subprocess.check_output(command, cwd=Path(__file__).parent.parent, env=environment, text=True)

    assert "markup" in usage
