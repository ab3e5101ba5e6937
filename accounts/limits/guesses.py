"""Slows the guessing of class codes and PINs, and never locks out a class that shares one address.

A wrong code costs a token. An account has its own bucket, and everyone else at an address shares one.
A code that was shown or used at an address is trusted there, and works even when the bucket is empty.
"""

import time
from collections.abc import Callable
from math import ceil
from typing import TypeVar

from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.guests import current_account
from accounts.limits.buckets import DatabaseBucket
from accounts.models import RateLimitEntry
from accounts.refusals import LimitReached
from accounts.throttling import client_address

WRONG_CODES = DatabaseBucket(capacity=30, tokens_per_second=1 / 3)
SECONDS_TRUSTED = 12 * 3600

Found = TypeVar("Found")


class TooManyGuesses(LimitReached):
    """Its message says how long to wait."""


def find_by_code(request: HttpRequest, code: str, find: Callable[[str], Found | None]) -> Found | None:
    """The result of `find(code)`, provided that this visitor may have another guess."""
    guesser, trusted = _guesser_key(request), _code_key(request, code)
    is_trusted = RateLimitEntry.objects.filter(key=trusted, expires_at__gt=time.time()).exists()
    if not is_trusted and (wait := WRONG_CODES.seconds_to_wait(guesser)):
        raise TooManyGuesses(_("Too many wrong codes have been tried. Try again in %d s.") % ceil(wait))

    found = find(code)
    if found is None:
        WRONG_CODES.spend(guesser, 1)
    elif not is_trusted:
        trust_code(request, code)
    return found


def trust_code(request: HttpRequest, code: str) -> None:
    """Trust the code at this address. The page that shows it to a room calls this before anyone joins."""
    entry = RateLimitEntry(_code_key(request, code), time.time() + SECONDS_TRUSTED)
    RateLimitEntry.objects.bulk_create(
        [entry], update_conflicts=True, unique_fields=["key"], update_fields=["expires_at"]
    )


def _code_key(request: HttpRequest, code: str) -> str:
    return _hashed(f"code {client_address(request)} {code}")


def _guesser_key(request: HttpRequest) -> str:
    account = current_account(request)
    return _hashed(f"account {account.pk}" if account else f"address {client_address(request)}")


def _hashed(text: str) -> str:
    """Neither addresses nor codes are stored."""
    return salted_hmac(__name__, text).hexdigest()
