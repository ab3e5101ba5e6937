"""What the school keeps when an account is deleted."""

from typing import Any, cast

from django.db.models import Model, QuerySet
from django.dispatch import Signal

# Sent with `user`. A receiver returns query sets of the rows that must outlive them under another `user`.
records_wanted = Signal()
# Sent with `user` and `stand_in` once those rows have moved, and before the rest are deleted.
records_left = Signal()


def records_of(user: Model) -> list[list[Any]]:
    """The rows, by model. All are read before any moves, since one may be found by way of another."""
    replies = records_wanted.send(type(user), user=user)
    wanted = (rows for _receiver, reply in replies for rows in cast(list[QuerySet[Any]], reply))
    return list(filter(None, (list(rows.only("pk")) for rows in wanted)))
