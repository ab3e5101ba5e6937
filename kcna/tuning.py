"""Sets the interpreter up for a worker, which loads clusters and renders deeply nested templates."""

import gc
import sys
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

# Just past a power of two, which CPython then doubles: half of the block is left for deeper frames.
STACK_SLOTS = 2**15 + 100


def tune_collector() -> None:
    """Call once everything is loaded, so that the collections which a cluster sets off need not walk it."""
    gc.freeze()
    gc.set_threshold(30_000)


def tune_threads() -> None:
    """A request gives up the interpreter at every query, and would wait 5 ms for a busy simulator."""
    sys.setswitchinterval(0.0005)


def with_roomy_stack(application: WSGIApplication) -> WSGIApplication:
    """Run each request in one block of frames.

    CPython maps its frames in blocks of 16 KB, and unmaps a block as soon as it is empty. A loop that calls
    across the edge of one therefore maps memory on every round, which can cost a page a fifth of its time.
    """

    def call(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return application(environ, start_response)

    call.__code__ = call.__code__.replace(co_stacksize=STACK_SLOTS)
    return call
