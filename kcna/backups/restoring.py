"""Restores a backup: creates its tables with their old schema, fills them, then runs later migrations."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import IO, Any
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

import msgspec
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from kcna.backups.archive import FORMAT, MANIFEST, Manifest, models_after, rows_file

BATCH_BYTES = 2**20

# JSON holds these as the database does, and most columns are of them.
_PLAIN_FIELDS = (
    models.IntegerField,
    models.FloatField,
    models.BooleanField,
    models.CharField,
    models.TextField,
)


def check_archive(archive: ZipFile) -> Manifest:
    """Refuses anything that could not be restored whole, before the database is touched."""
    try:
        manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
        is_whole = archive.testzip() is None and set(map(rows_file, manifest.columns)) <= set(
            archive.namelist()
        )
    except (KeyError, BadZipFile, ZlibError, msgspec.DecodeError):
        is_whole = False
    if not is_whole:
        raise CommandError("This is not a kcna backup, or it is damaged. Nothing was changed.")
    known = MigrationExecutor(connection).loader.graph.nodes
    if manifest.format > FORMAT or any(migration not in known for migration in manifest.migrations):
        raise CommandError("This backup is from a later release of kcna. Upgrade, then restore it.")
    return manifest


def restore_backup(archive: ZipFile, manifest: Manifest) -> int:
    """Replaces whatever the database held. Returns the number of rows."""
    _drop_tables()
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    plan = [step for target in graph.leaf_nodes() for step in graph.forwards_plan(target)]
    wanted = [(graph.nodes[step], False) for step in dict.fromkeys(plan) if step in manifest.migrations]
    executor.migrate(manifest.migrations, plan=wanted)

    tables, count = models_after(manifest.migrations), 0
    with transaction.atomic(), connection.cursor() as cursor:
        for table, model in tables.items():
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")  # What a migration put there.
            with archive.open(rows_file(table)) as file:
                count += _insert(cursor, model, manifest.columns[table], file)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)
    call_command("migrate", interactive=False, verbosity=0)
    return count


def _drop_tables() -> None:
    introspection = connection.introspection
    ours = {*introspection.django_table_names(), MigrationRecorder.Migration._meta.db_table}
    ours |= models_after(list(MigrationExecutor(connection).loader.applied_migrations)).keys()
    with connection.schema_editor() as editor:
        for table in sorted(ours.intersection(introspection.table_names())):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def _insert(cursor: Any, model: type[models.Model], names: list[str], file: IO[bytes]) -> int:
    """In plain SQL, since `save` and `bulk_create` would stamp each `auto_now` field afresh."""
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields, quote = [by_name[name] for name in names], connection.ops.quote_name
    target = f"{quote(model._meta.db_table)} ({', '.join(quote(str(field.column)) for field in fields)})"
    count = 0
    # In batches, since Django's `executemany` keeps every row that it is given.
    while lines := file.readlines(BATCH_BYTES):
        rows = _rows(fields, lines)
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            cursor.executemany(f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(fields))})", rows)
        count += len(lines)
    return count


def _rows(fields: list["models.Field[Any, Any]"], lines: Iterable[bytes]) -> Iterator[list[Any]]:
    converters = [(index, convert) for index, field in enumerate(fields) if (convert := _converter(field))]
    for row in map(msgspec.json.decode, lines):
        for index, convert in converters:
            if row[index] is not None:
                row[index] = convert(row[index])
        yield row


def _converter(field: "models.Field[Any, Any]") -> Callable[[Any], Any] | None:
    if isinstance(field.target_field if isinstance(field, models.ForeignKey) else field, _PLAIN_FIELDS):
        return None
    prepare = partial(field.get_db_prep_save, connection=connections[DEFAULT_DB_ALIAS])
    return lambda value: prepare(field.to_python(value))
