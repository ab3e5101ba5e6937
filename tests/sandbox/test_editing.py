import pytest

from tests.sandbox.driver import DEPLOYMENT, MANIFESTS, Tab, words


def check(tab, text, name="app.yaml"):
    return tab.send("check", file=name, edits=[{"name": name, "text": text}])["problems"]


def test_checking_marks_the_line_saves_the_text_and_applies_nothing(tab):
    text = MANIFESTS["pod.yaml"] + "---\n" + DEPLOYMENT.replace("replicas: 3", "replicas: -1")

    problems = check(tab, text)

    assert "Line 15" in words(problems)
    assert tab.files() == {"app.yaml": text}
    assert tab.run("kubectl get pods") == "No resources found in default namespace."


def test_a_namespace_made_in_the_same_file_is_no_problem(tab):
    namespace = "apiVersion: v1\nkind: Namespace\nmetadata: {name: shop}\n---\n"

    assert (
        words(check(tab, namespace + DEPLOYMENT.replace("name: web", "name: web\n  namespace: shop"))) == ""
    )


def test_a_file_that_is_no_manifest_is_not_checked(tab):
    assert words(check(tab, "echo: [", name="run.sh")) == ""


@pytest.mark.parametrize(
    ("text", "line", "expected"),
    [
        pytest.param(DEPLOYMENT, 6, "deployment.spec.replicas integer Number of desired pods", id="a field"),
        pytest.param(DEPLOYMENT.replace("replicas", "replica"), 6, "deployment.spec ", id="a misspelt field"),
        pytest.param("a: [", 1, "Put the cursor on a field", id="unreadable text"),
    ],
)
def test_field_help_comes_from_the_schema(client, text, line, expected):
    answer = client.post("/sandbox/field/", {"text": text, "line": line}).json()

    assert words(answer["html"]).startswith(expected)


def test_the_editor_and_the_terminal_share_their_files(tab):
    tab.send(
        "look", edits=[{"name": "base/メモ 1.txt", "text": "typed\r\n"}, {"name": "app.yaml", "text": None}]
    )

    tab.run("cat base/* > copy.txt")

    assert tab.files() == {"base/メモ 1.txt": "typed\n", "copy.txt": "typed\n"}


def test_two_tabs_that_change_one_file_both_keep_their_text(tab):
    base = tab.send("enter", line="true")["files"][0]["base"]
    other = Tab(tab.client, tab.url)

    tab.send("look", edits=[{"name": "app.yaml", "text": "first", "base": base}])
    update = other.send("look", edits=[{"name": "app.yaml", "text": "second", "base": base}])

    assert tab.files() == {"app.yaml": "second", "app-2.yaml": "first"}
    assert "app-2.yaml" in update["notices"][0]


def test_a_file_name_is_never_read_as_shell_or_as_a_flag(tab):
    update = tab.apply(MANIFESTS["pod.yaml"], name="-k; echo $HOME.yaml")

    assert words(update["regions"]["outcome"]) == "pod/hello created"


@pytest.mark.parametrize("name", [".env", ".config/app.yaml", "..data", "a b/.c", "-", "*", "__proto__"])
def test_the_editor_and_the_shell_make_the_same_names(tab, name):
    tab.send("enter", line="true", edits=[{"name": name, "text": "typed"}])
    assert tab.files()[name] == "typed"

    tab.run(f"echo ' more' >> './{name}'")
    assert tab.files()[name] == "typed more\n"


@pytest.mark.parametrize("name", ["folder", "link", ".kube/config", ".", "a/..", "a/", "/etc/x"])
def test_a_name_that_cannot_be_an_editors_file_is_refused_and_overwrites_nothing(tab, name):
    tab.run("mkdir folder; ln -s app.yaml link")

    response = tab.post("look", edits=[{"name": name, "text": "", "base": ""}])

    assert f"“{name}”" in response.json()["refusal"]
    assert tab.files() == {"app.yaml": DEPLOYMENT}
