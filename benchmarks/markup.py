"""Rendering the worst Markdown, in a process that has Django set up."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.server import manage
from benchmarks.table import Row

MOST_SECONDS = 2


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        command = "from benchmarks.fragments import print_worst; print_worst()"
        length, count, seconds, growth = map(
            float, manage(Path(folder), "shell", "--command", command).split()
        )
    work = f"Render {length:,.0f} characters of the worst of {count:.0f} repeated Markdown fragments"
    measured = f"{seconds:.1f} s of CPU, {growth:.0f}× a tenth of it"
    yield Row(work, measured, f"{MOST_SECONDS} s", seconds <= MOST_SECONDS)
