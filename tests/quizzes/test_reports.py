"""A learner reports a question, and whoever may edit it reads the report."""

import pytest
from django.test import Client

from quizzes.models import Answer, Report
from quizzes.revisions import current_revisions
from tests.lessons.factories import make_instructor, make_lesson
from tests.quizzes.factories import make_question


@pytest.fixture
def address(learner_client):
    (revision,) = current_revisions([make_question(make_lesson())])
    answered = learner_client.post(f"/quiz/pods/{revision.pk}/", {"choice": 1}, follow=True)
    address = f"/report/{Answer.objects.get().pk}/"
    assert f'href="{address}?next=/lessons/pods/"' in answered.text
    return address


def test_reporting_again_replaces_the_report_and_reopens_it(client, address):
    client.post(address, {"comment": "Two are right."})
    Report.objects.update(is_resolved=True)

    assert "Two are right." in client.get(address).text
    response = client.post(f"{address}?next=/lessons/pods/", {"comment": "Still two."})

    assert response.url == "/lessons/pods/"
    assert list(Report.objects.values_list("comment", "is_resolved")) == [("Still two.", False)]


@pytest.mark.parametrize("comment", ["", "x" * 2001, "\0"])
def test_an_unusable_comment_is_refused(client, address, comment):
    assert client.post(address, {"comment": comment}).context["form"].errors
    assert not Report.objects.exists()


def test_only_your_own_answer_can_be_reported(address, admin_client):
    assert Client().get(address).status_code == admin_client.get(address).status_code == 404


def test_a_report_is_shown_as_text_to_those_who_may_edit_the_question(client, address):
    client.post(address, {"comment": "<b>Wrong</b>"})
    report = Report.objects.get()
    client.force_login(make_instructor())

    assert "&lt;b&gt;Wrong" in client.get("/admin/quizzes/report/").text
    assert "Which is it?" in client.get(f"/admin/quizzes/report/{report.pk}/change/").text
    client.post("/admin/quizzes/report/", {"action": "resolve", "_selected_action": report.pk})
    assert Report.objects.get().is_resolved

    question = report.revision.question
    question.owner = make_instructor("another")
    question.save()
    assert "Wrong" not in client.get("/admin/quizzes/report/").text


def test_the_link_under_a_fresh_answer_leads_back_to_the_page_that_shows_it(client, lesson):
    (revision,) = current_revisions([make_question(lesson)])
    htmx = {"HX-Request": "true", "HX-Current-URL": "http://testserver/lessons/pods/"}

    answered = client.post(f"/quiz/pods/{revision.pk}/", {"choice": 1}, headers=htmx)

    assert f'href="/report/{Answer.objects.get().pk}/?next=/lessons/pods/"' in answered.text
