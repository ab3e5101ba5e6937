"""Undo, Redo and Reset, and the way back to a text that was deleted or overwritten."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sandbox import limits
from sandbox.creating import blank_sandbox
from sandbox.storage.snapshots import load_cluster
from sandbox.workspace import Workspace
from tests.sandbox.driver import DEPLOYMENT, words


def restore_version(tab):
    number = re.search(r'name="version" value="(\d+)"', tab.send("look")["regions"]["versions"])[1]
    tab.send("bring-back", version=number)


def write_with_vi(tab, name, text):
    tab.run(f"vi {name}")
    tab.send("save-edit", text=text)


@pytest.mark.parametrize("action", ["undo", "reset"])
@pytest.mark.parametrize("name", ["notes.txt", "app.yaml", ".env", "/tmp/scratch"])
def test_text_written_with_vi_stays(tab, name, action):
    tab.run("true")
    write_with_vi(tab, name, "mine\n")

    for _ in range(2):
        tab.send(action)

    assert tab.run(f"cat {name}") == "mine"


@pytest.mark.parametrize("action", ["undo", "reset"])
def test_files_that_a_command_made_stay_with_their_modes_and_folders(tab, action):
    tab.run("mkdir -p bin empty; cat > bin/go <<EOF\necho went\nEOF\nchmod +x bin/go; ln -s bin/go link")

    tab.send(action)

    assert tab.run("./link; ls -d empty") == "went empty"


@pytest.mark.parametrize("action", ["undo", "reset"])
def test_kubectls_settings_go_with_the_cluster(tab, action):
    tab.run("kubectl create namespace shop; kubectl config set-context --current --namespace=shop")

    tab.send(action)

    assert tab.run("kubectl get pods") == "No resources found in default namespace."


def test_undo_brings_back_what_a_command_overwrote_and_keeps_what_it_wrote(tab):
    tab.run("echo typed > app.yaml")

    assert "Earlier versions" in tab.send("undo")["notices"][0]
    tab.run("kubectl create namespace later")
    restore_version(tab)

    assert tab.files() == {"app.yaml": DEPLOYMENT, "app-2.yaml": "typed\n"}


def test_undo_does_not_mix_a_file_with_the_folder_that_took_its_name(tab):
    tab.run("mkdir old; echo 1 > old/a")
    tab.run("rm -r old app.yaml; echo 2 > old; mkdir app.yaml; echo 3 > app.yaml/b")

    tab.send("undo")

    assert tab.files() == {"old": "2\n", "app.yaml/b": "3\n"}
    assert {"old/a", "app.yaml"} <= set(tab.read("versions").split())


@pytest.mark.parametrize(
    "lose",
    [
        pytest.param(lambda tab: tab.send("look", edits=[{"name": "app.yaml", "text": None}]), id="delete"),
        pytest.param(lambda tab: tab.run("rm app.yaml"), id="rm"),
    ],
)
def test_a_deleted_file_can_be_brought_back_later_and_no_link_shares_it(tab, lose):
    lose(tab)
    tab.run("kubectl create namespace later")
    tab.client.post(f"{tab.url}share/")
    assert "replicas: 3" not in load_cluster(tab.sandbox.share.snapshot).dump()

    restore_version(tab)

    assert tab.files() == {"app.yaml": DEPLOYMENT}
    assert tab.read("versions") == ""


def test_text_saved_inside_a_container_outlives_undo(tab):
    tab.run("kubectl run box -it --image=busybox:1.36 -- sh")
    write_with_vi(tab, "/etc/notes", "inside\n")

    tab.send("undo")
    tab.send("undo")
    restore_version(tab)

    assert tab.files()["notes"] == "inside\n"


def test_only_so_many_versions_are_kept(tab, monkeypatch):
    monkeypatch.setattr(limits, "VERSIONS", 2)
    for number in range(4):
        tab.run(f"echo text{number} > app.yaml")

    assert tab.read("versions") == "Earlier versions app.yaml text2 app.yaml text1"


def test_redo_outlasts_looking_and_typing_but_not_a_change(tab):
    tab.apply(DEPLOYMENT)
    tab.run("kubectl scale deployment web --replicas=1; sleep 60")
    tab.send("undo")
    tab.send("undo")
    tab.run("kubectl get pods")

    tab.send("redo", edits=[{"name": "app.yaml", "text": "newer"}])
    assert "3/3 ready" in tab.read("picture")
    assert "Redone: kubectl scale" in words(tab.send("redo")["output"])
    assert "1/1 ready" in tab.read("picture")
    assert tab.files() == {"app.yaml": "newer"}

    tab.send("undo")
    tab.run("kubectl create namespace other")
    assert tab.post("redo").json() == {"refusal": "There is nothing to redo."}


def test_the_shells_history_is_neither_undone_nor_shared(tab):
    tab.run("echo hunter2")
    tab.send("undo")
    tab.send("reset")
    tab.client.post(f"{tab.url}share/")

    assert tab.run("!!") == "echo hunter2 hunter2"
    assert "hunter2" not in load_cluster(tab.sandbox.share.snapshot).dump()


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=12, suppress_health_check=list(HealthCheck))
@given(
    st.lists(
        st.sampled_from(["create", "create", "undo", "undo", "redo", "reset", "skip"]),
        min_size=10,
        max_size=12,
    )
)
def test_undo_and_redo_agree_with_two_plain_stacks(learner, actions):
    sandbox, present, past, future = blank_sandbox(), set(), [], []
    sandbox.owner = learner
    for number, action in enumerate(actions):
        workspace = Workspace(sandbox)
        if action == "create":
            workspace.enter(f"kubectl create secret generic s{number}")
            past, present, future = [*past, present], present | {f"s{number}"}, []
        elif action == "reset":
            workspace.reset()
            past, present, future = [*past, present], set(), []
        elif action == "undo" and past:
            workspace.undo()
            future, present = [*future, present], past.pop()
        elif action == "redo" and future:
            workspace.redo()
            past, present = [*past, present], future.pop()
        else:
            workspace.skip(5)
        workspace.update_model()

        assert {secret.name for secret in workspace.cluster.store.all("Secret", "default")} == present
