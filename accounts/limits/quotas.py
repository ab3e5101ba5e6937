"""How much one address, or one user, may create in a day. The rows themselves are counted."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import LimitReached
from accounts.throttling import client_address

# Room for several full lecture halls behind one address.
NEW_USERS_PER_ADDRESS_PER_DAY = 3000


def check_new_user_quota(request: HttpRequest) -> str:
    """The `network` of a new guest or account, provided that its address may have another today."""
    arrival = f"{timezone.localdate(timezone=timezone.get_default_timezone())} {client_address(request)}"
    network = salted_hmac("accounts.limits", arrival).hexdigest()[:16]
    if User.objects.filter(network=network).count() >= NEW_USERS_PER_ADDRESS_PER_DAY:
        raise LimitReached(
            _("Very many people on your network started today. Sign in, or come back tomorrow.")
        )
    return network


def check_daily_quota(most: int, rows: QuerySet[Any], *, dated_by: str, now: datetime) -> None:
    """Refuse another of these rows if the last 24 hours already have `most` of them."""
    if rows.filter(**{f"{dated_by}__gt": now - timedelta(days=1)}).count() >= most:
        raise LimitReached(
            _("You have reached the limit of %d of these in a day. Come back tomorrow.") % most
        )
