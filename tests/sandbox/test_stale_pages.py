"""A second tab, a page from before, and a request that arrives twice."""

import pytest

from sandbox.files import digest
from tests.sandbox.driver import DEPLOYMENT, MANIFESTS


def test_a_request_that_arrives_twice_acts_once(tab):
    tab.run("true")
    request = {"line": "echo ran >> log", "request": "r1", "edits": [{"name": "log", "text": "", "base": ""}]}

    tab.send("enter", **request)
    tab.send("enter", **request)
    assert tab.files() == {"app.yaml": DEPLOYMENT, "log": "ran\n"}

    tab.send("enter", **request | {"edits": [{"name": "typed", "text": "since"}]})
    tab.send("enter", line="echo ran >> log", request="r2")
    assert tab.files() == {"app.yaml": DEPLOYMENT, "log": "ran\nran\n", "typed": "since"}


def test_undo_takes_back_only_the_command_that_its_page_showed(tab):
    tab.run("kubectl create namespace first")
    tab.run("kubectl create namespace second")

    assert "Nothing was changed" in tab.send("undo", undo=1)["notices"][0]
    tab.send("undo", undo=2)
    tab.send("undo", undo=2)

    assert tab.run("kubectl get namespace first second -o name --ignore-not-found") == "namespace/first"


def test_ctrl_c_stops_only_the_line_that_its_page_showed(tab):
    shown = tab.send("enter", line="kubectl get pods -w")["terminal"]["newest"]
    tab.send("interrupt", stop=shown)
    tab.run("kubectl get nodes -w")

    assert tab.send("interrupt", stop=shown)["terminal"]["isBusy"]


def test_an_edit_that_has_ended_is_kept_and_not_saved_into_the_next(tab):
    shown = tab.send("enter", line="vi one")["edit"]["id"]
    tab.send("cancel-edit")
    tab.run("vi two")

    update = tab.send("save-edit", text="meant for one", editing=shown)

    assert update["edit"]["name"] == "two"
    assert "meant for one" in update["regions"]["versions"]


@pytest.mark.parametrize("button", [{}, {"seconds": 10}, {"action": "enter", "line": "true"}])
def test_a_plain_form_that_was_not_typed_in_leaves_newer_text_alone(tab, button):
    tab.send("look", edits=[{"name": "app.yaml", "text": MANIFESTS["pod.yaml"]}])

    tab.client.post(
        tab.url, {"file": "app.yaml", "manifest": DEPLOYMENT, "base": digest(DEPLOYMENT), **button}
    )

    assert tab.files() == {"app.yaml": MANIFESTS["pod.yaml"]}
