import sqlite3
import tracemalloc
from contextlib import closing
from random import Random
from zipfile import ZipFile

import msgspec
import pytest
import reversion
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from accounts.models import User
from kcna.backups import restoring
from kcna.backups.upgrading import copy_before_migrating
from kcna.data_dir import read_secret_key
from lessons.models import Lesson
from quizzes.models import Question
from sandbox.creating import create_blank
from tests.lessons.factories import make_instructor, make_lesson
from tests.quizzes.factories import make_question

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def data_dir(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return tmp_path


@pytest.fixture
def backup(data_dir, learner):
    make_question(make_lesson(title_ja="ポッド"))
    create_blank(learner)
    call_command("backup", data_dir / "all.zip")
    return data_dir / "all.zip"


def everything():
    models = apps.get_models(include_auto_created=True)
    return {model: list(model._base_manager.order_by("pk").values_list()) for model in models}


def test_restoring_gives_back_every_row_and_first_saves_what_it_replaces(backup, data_dir, settings):
    before = everything()
    Lesson.objects.update(title_ja="")
    User.objects.create_user("later")

    call_command("restore", backup, "--replace")

    assert everything() == before
    assert User.objects.create_user("next").pk > User.objects.get(username="aiko").pk
    assert read_secret_key(data_dir) == settings.SECRET_KEY
    (replaced,) = (data_dir / "backups").iterdir()
    assert b"later" in ZipFile(replaced).read("tables/accounts_user.jsonl")


@pytest.mark.slow
def test_what_was_private_or_a_draft_stays_so(data_dir):
    owner = make_instructor()
    lesson = make_lesson(owner=owner, is_draft=True, visibility="private")
    make_question(lesson, owner=owner, is_draft=True, visibility="private")
    call_command("backup", data_dir / "all.zip")

    call_command("restore", data_dir / "all.zip", "--replace")

    for model in (Lesson, Question):
        assert list(model.objects.values_list("owner", "is_draft", "visibility")) == [
            (owner.pk, True, "private")
        ]


@pytest.mark.slow
def test_rows_are_restored_in_bounded_memory(data_dir, monkeypatch):
    rows = (Session(f"{n}", "x" * 10_000, timezone.now()) for n in range(2000))
    Session.objects.bulk_create(rows)
    call_command("backup", data_dir / "all.zip")
    peaks, insert = [], restoring._insert

    def traced(*arguments):
        tracemalloc.start()
        try:
            return insert(*arguments)
        finally:
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()

    monkeypatch.setattr(restoring, "_insert", traced)
    call_command("restore", data_dir / "all.zip")

    assert Session.objects.count() == 2000
    assert max(peaks) < 8 * 2**20


@pytest.mark.slow
def test_a_new_lesson_never_takes_the_key_and_so_the_history_of_a_deleted_one(data_dir):
    with reversion.create_revision():
        deleted = make_lesson().pk
    Lesson.objects.all().delete()
    call_command("backup", data_dir / "all.zip")

    call_command("restore", data_dir / "all.zip")

    assert make_lesson().pk > deleted


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-500])


def flip_a_byte(path):
    data = bytearray(path.read_bytes())
    data[data.index(b"tables/accounts_user.jsonl") + 60] ^= 0xFF
    path.write_bytes(data)


def from_the_future(path):
    with ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    manifest = msgspec.json.decode(files["manifest.json"])
    manifest["migrations"].append(["accounts", "9999_later"])
    with ZipFile(path, "w") as archive:
        for name, data in (files | {"manifest.json": msgspec.json.encode(manifest)}).items():
            archive.writestr(name, data)


@pytest.mark.parametrize(
    ("spoil", "flags", "message"),
    [
        (cut_short, ["--replace"], "cut short"),
        (flip_a_byte, ["--replace"], "damaged"),
        (from_the_future, ["--replace"], "later release"),
        (lambda path: None, [], "add --replace"),
    ],
)
def test_a_refused_restore_changes_nothing(backup, spoil, flags, message):
    User.objects.create_user("later")
    before = everything()
    spoil(backup)

    with pytest.raises(CommandError, match=message):
        call_command("restore", backup, *flags)

    assert everything() == before


def test_a_backup_is_private_and_never_overwrites(backup):
    assert backup.stat().st_mode & 0o077 == 0
    with pytest.raises(CommandError, match="exists already"):
        call_command("backup", backup)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has its own backups")
def test_a_sqlite_database_is_copied_only_when_there_is_something_to_migrate(data_dir, learner):
    copy_before_migrating(plan=[], using="default")
    assert not (data_dir / "backups").exists()

    last = MigrationRecorder.Migration.objects.filter(app="sessions")
    last.delete()
    call_command("migrate", "sessions", fake=True, verbosity=0)

    (copy,) = (data_dir / "backups").iterdir()
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT username FROM accounts_user").fetchall() == [("aiko",)]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite can be told that its disk is full")
@pytest.mark.parametrize("address", ["/sandbox/open/", "/sandbox/"])
def test_a_full_disk_gives_a_clear_error_and_no_damage(learner_client, address):
    learner_client.raise_request_exception = False
    learner_client.post("/sandbox/", {"action": "enter", "line": "true"})
    text = Random(0).randbytes(20_000).hex()
    form = {"file_name": "app.yaml", "file_text": text, "manifest": text}
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")
        refused = learner_client.post(address, form)
        cursor.execute("PRAGMA max_page_count = 1000000")
        assert cursor.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    assert refused.status_code == 507
    assert "disk is full" in refused.text
    assert learner_client.post(address, form).status_code == 302
