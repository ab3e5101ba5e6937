import pytest
from django.db import connection

from accounts.models import User
from sandbox import limits
from sandbox.models import Sandbox
from simulator.engine import Engine
from tests.sandbox.driver import DEPLOYMENT, Tab, words

pytestmark = pytest.mark.django_db


def test_a_visitor_who_only_looks_leaves_nothing_behind(client):
    page = client.get("/sandbox/")
    Tab(client).send("look", {"panel": "why"})

    assert '<textarea name="manifest"' in page.text
    assert (User.objects.count(), Sandbox.objects.count()) == (0, 0)


def test_apply_works_without_javascript_and_rolls_the_same_cluster_forward(client):
    first = client.post("/sandbox/", {"manifest": DEPLOYMENT.replace("\n", "\r\n")}, follow=True)
    second = client.post("/sandbox/", {"manifest": DEPLOYMENT.replace("1.27", "1.28")}, follow=True)

    assert first.text.count('class="chip success"') == 3
    assert [page.text.count('data-kind="ReplicaSet"') for page in (first, second)] == [1, 2]
    assert "deployment.apps/web configured" in second.text
    assert Sandbox.objects.count() == 1


def test_an_invalid_manifest_keeps_its_text_and_gets_the_real_error_its_line_and_a_hint(client):
    page = client.post("/sandbox/", {"manifest": DEPLOYMENT.replace("image:", "imege:")}, follow=True)

    assert "imege: nginx:1.27" in page.context["screen"].open_file["text"]
    assert 'data-line="17"' in page.text
    assert 'unknown field "spec.template.spec.containers[0].imege"' in words(page.text)
    assert "<code>image</code>" in page.text


def test_a_refused_manifest_comes_back_in_the_form(client):
    text = "#" * limits.FILE_LENGTH + "the end"

    page = client.post("/sandbox/", {"manifest": text})

    assert page.status_code == 400
    assert "too long" in page.text
    assert f"{text}</textarea>" in page.text


def test_the_terminal_works_without_javascript_and_shows_markup_as_text(client):
    page = client.post("/sandbox/", {"action": "enter", "line": "echo '<b>'$((6 * 7))"}, follow=True)

    assert "&lt;b&gt;42" in page.text


@pytest.mark.parametrize(
    "fields",
    [
        {"action": "explode"},
        {"action": "undo"},
        {"action": "apply", "file": "absent.yaml"},
        {"action": "enter", "line": "\0"},
        {"seconds": "-1"},
        {"fault": "kill", "target": "no/such/container"},
        {"fault": "stop", "target": ""},
        {"edits": "[" * 5000},
        {"edits": '[{"name": "../escape", "text": ""}]'},
        {"edits": '[{"name": "app.yaml/below", "text": ""}]'},
    ],
    ids=lambda fields: str(fields)[:50],
)
def test_an_odd_request_is_refused_with_a_reason(tab, fields):
    response = tab.client.post("/sandbox/", fields, headers={"Accept": "application/json"})

    assert response.status_code == 400
    assert response.json()["refusal"]


@pytest.mark.parametrize(
    "query",
    [
        "panel=nothing&object=/&seen=²",
        "panel=details&object=Unknown//x&facet=logs",
        "panel=details&object=Node//worker-1&facet=qos",
        "panel=timeline&step=1&entry=99999999999999999999",
        "panel=why&question=request&url=http://[&from=gone",
        "panel=why&question=request&url=ftp://x",
        "panel=why&question=access&resource=/&user=system:serviceaccount:",
    ],
)
def test_an_odd_link_still_shows_the_page(tab, query):
    tab.apply(DEPLOYMENT)

    assert tab.client.get(f"{tab.url}?{query}").status_code == 200


@pytest.mark.parametrize(
    ("action", "field", "limit"),
    [("enter", "line", limits.LINE_LENGTH), ("save-edit", "text", limits.FILE_LENGTH)],
)
def test_a_text_past_its_limit_is_told_the_limit(tab, action, field, limit):
    assert f"at most {limit:,} characters" in tab.post(action, **{field: "a" * (limit + 1)}).json()["refusal"]


@pytest.mark.django_db(transaction=True)
def test_the_simulator_never_runs_inside_a_transaction(tab, monkeypatch):
    inside = []
    monkeypatch.setattr(
        Engine, "begin", lambda it, begin=Engine.begin: inside.append(connection.in_atomic_block) or begin(it)
    )

    tab.apply(DEPLOYMENT)
    tab.send("reset")
    tab.client.post("/sandbox/open/", {"commands": "kubectl get pods"})

    assert set(inside) == {False}
