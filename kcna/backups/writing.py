"""Writes a backup from a consistent snapshot of the database, without blocking the server."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import BinaryField
from django.utils import timezone

from kcna.backups.archive import FORMAT, MANIFEST, Manifest, models_after, rows_file

BATCH = 200
# One row of a table with files in it may be megabytes.
BATCH_OF_FILES = 2


def default_path(label: str, suffix: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{label}-{timezone.now():%Y%m%d-%H%M%S-%f}{suffix}"


def write_backup(path: Path) -> int:
    """Returns the number of rows. The file is private, and appears only once it is whole."""
    with (
        _temporary_file_for(path) as draft,
        _consistent_snapshot(),
        ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        loader = MigrationExecutor(connection).loader
        migrations = sorted(key for key in loader.applied_migrations if key in loader.graph.nodes)
        models = models_after(migrations)
        columns = {
            table: [field.attname for field in model._meta.concrete_fields] for table, model in models.items()
        }
        manifest = Manifest(FORMAT, timezone.now().isoformat(), settings.SECRET_KEY, migrations, columns)
        archive.writestr(MANIFEST, msgspec.json.encode(manifest))

        count, encoder = 0, msgspec.json.Encoder()
        for table, model in models.items():
            has_files = any(isinstance(field, BinaryField) for field in model._meta.concrete_fields)
            size = BATCH_OF_FILES if has_files else BATCH
            rows: Iterator[Any] = (
                model._base_manager.order_by("pk").values_list(*columns[table]).iterator(size)
            )
            with archive.open(rows_file(table), "w", force_zip64=True) as file:
                while batch := list(islice(rows, size)):
                    file.write(encoder.encode_lines(batch))
                    count += len(batch)
    return count


@contextmanager
def _temporary_file_for(path: Path) -> Iterator[Path]:
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.")
    try:
        yield Path(name)
        os.fsync(descriptor)
    except BaseException:
        os.close(descriptor)
        Path(name).unlink()
        raise
    os.close(descriptor)
    Path(name).replace(path)


@contextmanager
def _consistent_snapshot() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    # Our atomic() takes SQLite's write lock, which would stop everyone else for the whole backup.
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
