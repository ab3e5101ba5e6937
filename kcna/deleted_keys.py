"""Stops the primary key of deleted content from being reused, since its history and undo refer to it."""

from typing import Any

import reversion
from django.db import connections, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models.functions import Cast
from reversion.models import Version


def reserve_deleted_keys(*, using: str, **kwargs: Any) -> None:
    """A restore, or a migration that rebuilds a SQLite table, resets its sequence to the last row."""
    connection = connections[using]
    tables = connection.introspection.table_names()
    if Version._meta.db_table not in tables:
        return
    for model in reversion.get_registered_models():
        table, key = model._meta.db_table, model._meta.pk
        if table not in tables or not isinstance(key, models.AutoField):
            continue
        versions = Version.objects.using(using).filter(
            content_type__app_label=model._meta.app_label, content_type__model=model._meta.model_name
        )
        if last := versions.aggregate(last=models.Max(Cast("object_id", models.BigIntegerField())))["last"]:
            _count_past(last, table, str(key.column), connection)


def _count_past(number: int, table: str, column: str, connection: BaseDatabaseWrapper) -> None:
    with transaction.atomic(connection.alias), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT setval(name, %s) FROM pg_get_serial_sequence(%s, %s) AS name"
                " WHERE coalesce(pg_sequence_last_value(name::regclass), 0) < %s",
                [number, table, column, number],
            )
        else:
            cursor.execute("UPDATE sqlite_sequence SET seq = max(seq, %s) WHERE name = %s", [number, table])
            if not cursor.rowcount:
                cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, number])
