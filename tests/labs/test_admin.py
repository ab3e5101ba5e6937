from content.catalogue import Catalogue
from labs import attempts, snippets
from labs.models import Lab
from labs.proving import lab_problems
from sandbox.models import Sandbox
from tests.content.authoring.pages import address
from tests.labs.factories import make_lab
from tests.lessons.factories import form_data, make_lesson


def test_a_new_lab_needs_only_a_title_a_task_and_a_place(admin_client):
    lesson = make_lesson()
    data = form_data(admin_client.get(f"/admin/labs/lab/add/?lesson={lesson.pk}"))

    admin_client.post("/admin/labs/lab/add/", data | {"title_ja": "増やす", "task_ja": "3つにします。"})

    assert Lab.objects.get().competency == lesson.competency


def test_every_snippet_is_right_as_it_stands():
    lab = Lab(
        files=snippets.FILES[0].text,
        setup=f"{snippets.STARTER['setup']}\nkubectl expose deployment web --port=80",
        goals="\n".join(snippet.text for snippet in snippets.GOALS),
        solution=snippets.STARTER["solution"],
        alternatives=snippets.ALTERNATIVES[0].text,
        shortcuts=snippets.SHORTCUTS[0].text,
    )

    assert lab_problems(lab, Catalogue()) == []


def test_a_lab_is_deleted_with_its_authors_trial_but_not_with_a_learners_attempt(
    admin_client, admin_user, learner
):
    tried, attempted = make_lab(slug="tried"), make_lab()
    attempts.start(admin_user, tried)
    attempt = attempts.start(learner, attempted)

    admin_client.post(address(tried, "delete"), {"post": "yes"})
    refused = admin_client.post(address(attempted, "delete"), {"post": "yes"})

    assert "Unpublish it instead" in refused.text
    assert (Lab.objects.get(), Sandbox.objects.get()) == (attempted, attempt.sandbox)
