import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from labs.models import LabAttempt
from sandbox.storage.packing import compress
from sandbox.storage.snapshots import load_cluster
from tests.labs.factories import make_lab
from tests.lessons.factories import make_lesson
from tests.sandbox.driver import words

pytestmark = pytest.mark.django_db
PAGE = "/labs/two-pods/"


@pytest.fixture
def attempt(client):
    make_lab()
    client.post(f"{PAGE}start/")
    return LabAttempt.objects.get()


def work(attempt, line):
    cluster = load_cluster(attempt.sandbox.snapshot)
    assert cluster.run(line).exit_code == 0
    attempt.sandbox.snapshot = compress(cluster.dump().encode())
    attempt.sandbox.save()


def post(client, name, attempt, **data):
    response = client.post(reverse(f"labs:{name}", args=[attempt.pk]), data, headers={"HX-Request": "true"})
    attempt.refresh_from_db()
    return response


def test_reading_a_lab_stores_nothing_and_gives_nothing_away(client, django_user_model):
    make_lab()

    page = client.get(PAGE).text

    assert "web has two ready Pods" in page
    assert not any(secret in page for secret in ("readyReplicas", "--replicas", "Count them"))
    assert not django_user_model.objects.exists()


def test_a_check_names_the_unmet_goals_and_leaves_the_cluster_alone(client, attempt):
    before = bytes(attempt.sandbox.snapshot)

    assert "Not yet: web has two ready Pods" in words(post(client, "check", attempt).text)
    assert (attempt.goals_met, attempt.score, attempt.passed_at) == ([False, True], 0.5, None)
    assert bytes(attempt.sandbox.snapshot) == before


def test_ticks_go_when_the_goals_change_and_the_score_stays(client, attempt):
    post(client, "check", attempt)
    attempt.lab.task_en = "Run two, please."
    attempt.lab.save()
    assert "Met:" in client.get(PAGE).text

    first, second = attempt.lab.goals.split("\n- ")
    attempt.lab.goals = f"- {second}\n{first}"
    attempt.lab.save()

    assert "Met:" not in client.get(PAGE).text
    assert LabAttempt.objects.get().score == 0.5
    assert "Met: A deleted Pod" in words(post(client, "check", attempt).text)


def test_another_solution_passes_whatever_the_learners_context_and_aliases(client, attempt):
    work(attempt, """kubectl patch deployment web -p '{"spec": {"replicas": 2}}'""")
    work(attempt, "kubectl config set-context --current --namespace=kube-system; alias kubectl=false")

    assert "Solved" in post(client, "check", attempt).text


def test_a_pass_stands_with_its_cluster_through_later_checks_and_starting_over(client, attempt):
    work(attempt, "kubectl scale deployment web --replicas=2")
    post(client, "check", attempt)
    work(attempt, "kubectl delete deployment web")
    post(client, "check", attempt)
    client.post(f"{PAGE}start/", {"over": ""})

    passed = LabAttempt.objects.get(passed_at__isnull=False)
    assert load_cluster(passed.snapshot).store.get("Deployment", "default", "web").spec["replicas"] == 2
    assert LabAttempt.objects.current().get() != passed
    assert "Solved" in client.get("/labs/").text


def test_starting_twice_keeps_the_attempt(client, attempt):
    client.post(f"{PAGE}start/")

    assert LabAttempt.objects.get() == attempt


def test_hints_come_one_by_one_and_the_why_panel_counts_as_one(client, attempt):
    page = post(client, "reveal", attempt).text
    assert "Count them" in page
    assert "scale" not in page

    attempt.sandbox.why_opened_at = timezone.now()
    work(attempt, "kubectl scale deployment web --replicas=2")
    post(client, "check", attempt)
    assert attempt.hints_used == 2


@pytest.mark.parametrize("name", ["check", "reveal"])
def test_nobody_else_can_touch_an_attempt(attempt, learner, name):
    other = Client()
    assert post(other, name, attempt).status_code == 404
    other.force_login(learner)
    assert post(other, name, attempt).status_code == 404


def test_a_lab_is_listed_by_its_lesson_and_found_by_search_unless_it_is_a_draft(client):
    lesson = make_lesson()
    make_lab(lesson=lesson)
    make_lab(slug="secret", title_en="Two secrets", lesson=lesson, is_draft=True)

    for address in ("/labs/", lesson.get_absolute_url(), "/search/?q=two"):
        page = client.get(address).text
        assert "Two Pods" in page
        assert "Two secrets" not in page
    assert client.get("/labs/secret/").status_code == 404


def test_the_list_takes_as_many_queries_for_many_labs_as_for_one(client, attempt, django_assert_num_queries):
    for number in range(5):
        make_lab(slug=f"lab-{number}")

    with django_assert_num_queries(4):
        client.get("/labs/")
