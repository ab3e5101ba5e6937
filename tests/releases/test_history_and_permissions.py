"""History and permissions survive an upgrade, though models have moved to other apps since.

Each file in `authored/` is a backup that its release made of a site with the course of `BundleFiles`. In the
admin, sensei saved the lesson's summary twice and deleted their card "jargon", and deputy renamed the domain.
Deputy may change domains by a grant of their own, and change competencies and view images through a group.
"""

from pathlib import Path

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command

from accounts.models import User
from content.authoring import history
from content.models import Domain
from lessons.models import Card, Lesson
from quizzes.models import Question
from tests.content.authoring.pages import address, opened
from tests.content.conftest import BundleFiles

BACKUPS = sorted(Path(__file__).parent.glob("authored/*.zip"))


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("backup", BACKUPS, ids=lambda path: path.stem)
def test_history_and_permissions_survive(backup, client, settings, tmp_path):
    """One test, since restoring takes seconds."""
    settings.DATA_DIR, settings.COURSE_DIR = tmp_path, tmp_path / "course"

    call_command("restore", backup)

    check_grants(client)
    check_admin_log(client)
    check_versions(client)
    check_deleted_items(client)
    check_upgrading_the_course(BundleFiles(settings.COURSE_DIR))


def check_grants(client):
    deputy = User.objects.get(username="deputy")
    client.force_login(deputy)

    granted = {"content.change_domain", "content.change_competency", "content.view_image"}
    assert deputy.get_all_permissions() == granted
    assert Permission.objects.filter(codename="change_domain").count() == 1
    for app in ("content", "lessons"):
        pages = [f"/admin/{app}/{page}/" for page in ("domain/1/change", "competency", "image", "examformat")]
        assert [client.get(page).status_code for page in pages] == [200, 200, 200, 403]


def check_admin_log(client):
    domain = Domain.objects.get()

    assert LogEntry.objects.get(user__username="deputy").get_edited_object() == domain
    assert "Changed Title (English)." in client.get(address(domain, "history")).text
    assert all(
        each.model_class() for each in ContentType.objects.filter(app_label__in=["content", "lessons"])
    )


def check_versions(client):
    lesson = Lesson.objects.get()
    client.force_login(User.objects.get(username="sensei"))

    versions = [*(version.pk for version in history.versions_of(lesson)), "bundled"]
    forms = [opened(client, lesson, f"?version={version}") for version in versions]

    summaries = ["A second try.", "A first try.", "About Pods.", "About Pods."]
    assert [form["summary_en"] for form in forms] == summaries
    assert {form["competency"] for form in forms} == {str(lesson.competency_id)}
    assert "A first try." in client.get(address(lesson, "history")).text


def check_deleted_items(client):
    (version,) = client.get("/admin/lessons/card/deleted/").context["page"]

    client.post(f"/admin/lessons/card/deleted/{version.pk}/")

    card = Card.objects.get(name_en="Jargon")
    assert (card.owner.username, card.lesson.slug) == ("sensei", "pods")


def check_upgrading_the_course(files):
    files.change("curriculum.yaml", "title: {en: Fundamentals", "title: {en: Newer")
    files.change("lessons/pods/en.md", "About Pods.", "Newer.")
    files.change("questions/pods.yaml", "Who binds?", "What binds?")

    call_command("load_content")

    assert (Domain.objects.get().title_en, Lesson.objects.get().summary_en) == ("Basics", "A second try.")
    assert Question.objects.get(slug="binds").prompt_en == "What binds?"
