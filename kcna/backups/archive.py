"""What a backup holds, and which tables those are."""

from typing import Any

import msgspec
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

FORMAT = 1
MANIFEST = "manifest.json"

Migration = tuple[str, str]


class Manifest(msgspec.Struct):
    """`migrations` give the shape of the tables. Guests' sessions are signed with `secret_key`."""

    format: int
    created_at: str
    secret_key: str
    migrations: list[Migration]
    columns: dict[str, list[str]]


def models_after(migrations: list[Migration]) -> dict[str, type[Model]]:
    """The historical models after those migrations, by table name."""
    loader = MigrationExecutor(connection).loader
    models: list[Any] = loader.project_state(migrations).apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if not model._meta.proxy}


def rows_file(table: str) -> str:
    return f"tables/{table}.jsonl"
