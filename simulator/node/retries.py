"""How the kubelet tries again: at a steady pace after an obstacle, or after a growing back-off."""

import math
from collections.abc import Sequence

from simulator.engine import Reason
from simulator.node.runtime import PodWorker
from simulator.node.state import Backoff, PeriodicCheck

# A failed sync is repeated after 10 to 15 seconds, so every wait is a multiple of about this.
RETRY_PERIOD = 12.5
FIRST_BACKOFF = 10
LONGEST_BACKOFF = 300
# How long after a failure the kubelet records that it is backing off. The status says so a retry later.
BACKOFF_NOTICE = 2


class Obstacle(Exception):
    """Something that stays in a container's or a volume's way until an object changes.

    `events` are the reasons and messages of the warnings that each failed attempt records.
    """

    def __init__(
        self,
        message: str,
        why: Reason,
        status: str = "CreateContainerConfigError",
        events: Sequence[tuple[str, str]] = (),
    ) -> None:
        super().__init__(message)
        self.message, self.why, self.status = message, why, status
        self.events = events or [("Failed", f"Error: {message}")]


def is_retry_due(worker: PodWorker, retry: PeriodicCheck | None, problem: str) -> bool:
    """Whether to act on `problem`, or on its absence. Either waits for the next attempt."""
    if retry is None:
        return True
    if problem != retry.result:
        retry.wake(worker.engine.now)
    if worker.engine.now >= retry.due:
        return True
    worker.wake_at(retry.due)
    return False


def count_failure(worker: PodWorker, retry: PeriodicCheck | None, problem: str) -> tuple[PeriodicCheck, int]:
    """Plan the next attempt. Also gives the number of attempts that this one stands for."""
    now = worker.engine.now
    retry = retry or PeriodicCheck(RETRY_PERIOD, now, now)
    attempts = retry.take(now, problem)
    retry.skip_turns()
    worker.wake_at(retry.due)
    return retry, attempts


def lengthened(backoff: Backoff | None, now: float) -> Backoff:
    return Backoff(min(backoff.delay * 2, LONGEST_BACKOFF) if backoff else FIRST_BACKOFF, now)


def attempts_during(backoff: Backoff) -> int:
    return math.ceil(backoff.delay / RETRY_PERIOD)


def is_backing_off(worker: PodWorker, backoff: Backoff) -> bool:
    ends_at = backoff.since + attempts_during(backoff) * RETRY_PERIOD
    if worker.engine.now >= ends_at:
        return False
    moments = (backoff.since + delay for delay in (BACKOFF_NOTICE, RETRY_PERIOD, 2 * RETRY_PERIOD))
    worker.wake_at(min(ends_at, next((moment for moment in moments if moment > worker.engine.now), ends_at)))
    return True


def take_notice(worker: PodWorker, backoff: Backoff) -> bool:
    """True once in each back-off, when its events are due."""
    if backoff.is_announced or worker.engine.now < backoff.since + BACKOFF_NOTICE:
        return False
    backoff.is_announced = True
    return True


def retries_since(worker: PodWorker, backoff: Backoff) -> int:
    """A status is written before each retry, so it tells how the one before went."""
    return sum(worker.engine.now >= backoff.since + count * RETRY_PERIOD for count in (1, 2))
