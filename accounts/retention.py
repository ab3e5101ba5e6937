"""The records, such as grades, that are retained when an account is deleted."""

from typing import Any, cast

from django.db.models import Model, QuerySet
from django.dispatch import Signal

# Sent with `user`. A receiver returns query sets of the rows to move to a placeholder user.
collect_retained_records = Signal()
# Sent with `user` and `placeholder` once those rows have moved, and before the rest are deleted.
records_retained = Signal()


def retained_records_of(user: Model) -> list[list[Any]]:
    """The rows, by model. All are loaded before any is moved, since one query may depend on another."""
    replies = collect_retained_records.send(type(user), user=user)
    wanted = (rows for _receiver, reply in replies for rows in cast(list[QuerySet[Any]], reply))
    return list(filter(None, (list(rows.only("pk")) for rows in wanted)))
