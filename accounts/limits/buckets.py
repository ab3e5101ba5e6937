"""The rate limiter: a token bucket for each key.

A bucket refills at a steady rate, so all that is stored is the time at which it will be full again.
"""

import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import partial

from django.core.cache import cache
from django.db.models import F, Q
from django.db.models.functions import Greatest

from accounts.models import RateLimitEntry


@dataclass
class TokenBucket(ABC):
    """A request needs one token to start. It may then spend more than are left, and the next one waits."""

    capacity: float
    tokens_per_second: float

    def seconds_to_wait(self, key: str) -> float:
        return max(0, self._full_at(key) - self._full_at_with_one_token())

    @abstractmethod
    def spend(self, key: str, tokens: float) -> None: ...

    @abstractmethod
    def _full_at(self, key: str) -> float: ...

    def _full_at_with_one_token(self) -> float:
        return time.time() + self._seconds_to_refill(self.capacity - 1)

    def _seconds_to_refill(self, tokens: float) -> float:
        return tokens / self.tokens_per_second


class MemoryBucket(TokenBucket):
    """Costs no query. Each worker counts for itself, and forgets when it restarts."""

    def spend(self, key: str, tokens: float) -> None:
        now = time.time()
        full_at = max(self._full_at(key), now) + self._seconds_to_refill(tokens)
        cache.set(key, full_at, timeout=full_at - now + 1)

    def _full_at(self, key: str) -> float:
        return float(cache.get(key, 0))


class DatabaseBucket(TokenBucket):
    """Shared by all workers. Each change is one UPDATE, so concurrent requests lose none."""

    def spend(self, key: str, tokens: float, *, reserved: float = 0) -> None:
        """Any tokens that were reserved for this request are given back first."""
        self._take(key, tokens, reserved=reserved)

    def reserve(self, key: str, tokens: float) -> bool:
        """Take the tokens, unless the bucket is empty. Those of a killed worker come back as it refills."""
        return self._take(key, tokens, Q(expires_at__lte=self._full_at_with_one_token()))

    def _take(self, key: str, tokens: float, *conditions: Q, reserved: float = 0) -> bool:
        entry = RateLimitEntry.objects.filter(*conditions, key=key)
        refunded = Greatest(F("expires_at") - self._seconds_to_refill(reserved), time.time())
        update = partial(entry.update, expires_at=refunded + self._seconds_to_refill(tokens))
        # The second update is for a row that another request has created since the first.
        return bool(update() or self._create(key, tokens) or update())

    def _full_at(self, key: str) -> float:
        return RateLimitEntry.objects.filter(key=key).values_list("expires_at", flat=True).first() or 0

    def _create(self, key: str, tokens: float) -> bool:
        full_at = time.time() + self._seconds_to_refill(tokens)
        return RateLimitEntry.objects.get_or_create(key=key, defaults={"expires_at": full_at})[1]
