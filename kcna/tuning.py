"""Python's garbage collector and thread switching, set for a worker that runs the simulator."""

import gc
import sys


def tune_collector() -> None:
    """Call once everything is imported, so that loading a cluster does not pause to walk all of that."""
    gc.freeze()
    gc.set_threshold(30_000)


def tune_threads() -> None:
    """A request releases the GIL at each query. Beside a busy simulator it would wait 5 ms to get it back."""
    sys.setswitchinterval(0.0005)
