"""Limits on the time spent running the simulator. A token is a millisecond of CPU time."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate

from django.contrib.auth.models import AnonymousUser
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from accounts.http import Arguments, Request
from accounts.limits.buckets import DatabaseBucket, MemoryBucket
from accounts.models import User
from accounts.refusals import LimitReached
from accounts.throttling import client_address

# Half a core of each worker. That is generous, since the visitors of a whole classroom may share an address.
PER_WORKER = MemoryBucket(capacity=10_000, tokens_per_second=500)
# A fifth of a core.
PER_USER = DatabaseBucket(capacity=4_000, tokens_per_second=200)
# A request of up to 50 ms counts as 10, so a user may send twenty of those a second.
LIGHT_REQUEST = 50
LIGHT_REQUEST_COST = 10
# Held while a request runs, since its cost is not known yet. A third request at once finds the bucket empty.
RESERVED = 3_000

TOO_MUCH_WORK = _("That is a lot of work at once. Wait a few seconds, then try again.")


def limit_worker_cpu(
    view: Callable[Concatenate[Request, Arguments], HttpResponse],
) -> Callable[Concatenate[Request, Arguments], HttpResponse]:
    """For a view that runs the simulator on a GET, or for visitors, who are counted by address."""

    @wraps(view)
    def wrapper(request: Request, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> HttpResponse:
        key = f"cpu:{request.user.pk or client_address(request)}"
        if PER_WORKER.seconds_to_wait(key):
            raise LimitReached(TOO_MUCH_WORK)
        started = _cpu_milliseconds()
        try:
            return view(request, *args, **kwargs)
        finally:
            PER_WORKER.spend(key, _cpu_milliseconds() - started)

    return wrapper


@contextmanager
def limit_user_cpu(user: User | AnonymousUser) -> Iterator[None]:
    """For work on a user's own clusters, which a visitor does not have."""
    if not user.is_authenticated:
        yield
        return
    key = f"cpu:{user.pk}"
    if not PER_USER.reserve(key, RESERVED):
        raise LimitReached(TOO_MUCH_WORK)
    started = _cpu_milliseconds()
    try:
        yield
    finally:
        cost = LIGHT_REQUEST_COST + max(0, _cpu_milliseconds() - started - LIGHT_REQUEST)
        PER_USER.spend(key, cost, reserved=RESERVED)


def _cpu_milliseconds() -> float:
    return time.thread_time() * 1000
