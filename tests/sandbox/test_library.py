import pytest
from django.template import RequestContext, Template
from django.test import Client

from accounts.guests import merge_guest
from accounts.models import User
from sandbox import limits
from sandbox.creating import create_blank, create_embedded, prepare_cluster
from sandbox.files import read_file
from sandbox.models import Sandbox
from sandbox.storage.snapshots import load_cluster
from simulator.shell.language.tokens import Lexer
from simulator.terminal import split_commands
from tests.sandbox.driver import DEPLOYMENT, MANIFESTS, Tab


def open_example(client, commands="kubectl apply -f pod.yaml\r\nfalse\r\nsleep 5"):
    fields = {"file_name": ["pod.yaml"], "file_text": [MANIFESTS["pod.yaml"]], "commands": commands}
    return Tab(client, client.post("/sandbox/open/", fields).url)


def test_an_example_opens_on_the_cluster_that_it_ran_on_and_spares_the_learners_work(tab):
    tab.apply(DEPLOYMENT)

    example = open_example(tab.client)

    assert "Pod hello Running" in example.read("picture")
    assert example.files() == {"pod.yaml": MANIFESTS["pod.yaml"]}
    assert "Deployment web" in tab.read("picture")


def test_only_an_untouched_example_gives_way_to_the_next(tab):
    open_example(tab.client).run("kubectl get pods")
    open_example(tab.client).read("picture")
    open_example(tab.client)

    assert sorted(Sandbox.objects.values_list("name", "is_disposable")) == [
        ("Example", False),
        ("Example 2", True),
    ]


def test_a_guest_opens_and_uses_one_example_after_another(db):
    client = Client()

    for number in range(limits.GUEST_SANDBOXES + 2):
        open_example(client, "true").run(f"echo {number} > mine")

    kept = [read_file(load_cluster(sandbox.snapshot), "mine") for sandbox in Sandbox.objects.order_by("pk")]
    assert kept == [f"{number}\n" for number in range(limits.GUEST_SANDBOXES + 2)]


def test_at_the_limit_the_request_is_kept_until_the_learner_gives_up_a_sandbox(tab, monkeypatch):
    tab.run("true")
    stranger = Tab(Client())
    stranger.run("true")
    monkeypatch.setattr(limits, "SANDBOXES", 1)

    page = tab.client.post("/sandbox/open/", {"commands": "echo '<wanted>'"})
    fields = dict(page.context["fields"])
    assert (page.status_code, list(page.context["sandboxes"])) == (409, [tab.sandbox])
    assert tab.client.post("/sandbox/open/", fields | {"replace": stranger.sandbox.pk}).status_code == 409

    opened = tab.client.post("/sandbox/open/", fields | {"replace": tab.sandbox.pk}, follow=True)
    assert "&lt;wanted&gt;" in opened.text
    assert Sandbox.objects.count() == 2


@pytest.mark.parametrize(
    ("commands", "limit"),
    [("#" * (limits.FILE_LENGTH + 1), "262,144 characters"), ("true\n" * 201, "200 commands")],
    ids=["characters", "commands"],
)
def test_an_example_past_a_limit_is_told_which(tab, commands, limit):
    assert limit in tab.client.post("/sandbox/open/", {"commands": commands}, follow=True).text


def test_a_long_heredoc_is_read_once(monkeypatch):
    reads = []
    monkeypatch.setattr(Lexer, "_heredoc", lambda *it, read=Lexer._heredoc: reads.append(read(*it)))
    heredoc = "cat <<EOF\n" + "line\n" * 200 + "EOF"

    assert list(split_commands(f"{heredoc}\nls")) == [heredoc, "ls"]
    assert len(reads) == 1


def test_sandboxes_are_named_renamed_limited_and_deleted(learner_client, monkeypatch):
    monkeypatch.setattr(limits, "SANDBOXES", 1)
    url = learner_client.post("/sandbox/new/", {"name": "first"}).url

    assert "Delete one" in learner_client.post("/sandbox/new/", follow=True).text
    assert "&lt;i&gt;second" in learner_client.post(f"{url}rename/", {"name": "<i>second"}, follow=True).text
    learner_client.post(f"{url}delete/")
    assert not Sandbox.objects.exists()


@pytest.mark.parametrize("path", ["", "complete/", "rename/", "delete/", "share/", "withdraw/"])
def test_nobody_reaches_anothers_sandbox(tab, path):
    tab.run("true")
    stranger = Tab(Client())
    stranger.run("true")

    for client in (stranger.client, Client()):
        assert client.post(tab.url + path, {"name": "taken"}).status_code == 404
        assert client.get(tab.url).status_code == 404


def test_a_link_gives_a_copy_as_it_was_when_shared_until_it_is_withdrawn(tab):
    tab.apply(MANIFESTS["config.yaml"])
    assert "Secrets go with it" in tab.client.post(f"{tab.url}share/", follow=True).text
    link, reader = tab.sandbox.share.get_absolute_url(), Client()
    tab.run("kubectl create secret generic later")

    copy = Tab(reader, reader.post(link).url)

    assert copy.run("kubectl delete secrets --all -o name") == "secret/greeter"
    assert "greeter" in tab.run("kubectl get secrets")
    tab.client.post(f"{tab.url}withdraw/")
    for response in (reader.get(link), reader.post(link)):
        assert response.status_code == 404
        assert "withdrawn" in response.text


@pytest.fixture
def embedded(tab, learner):
    cluster = prepare_cluster({"app.yaml": MANIFESTS["broken.yaml"]}, "kubectl apply -f app.yaml\nsleep 30")
    sandbox = create_embedded(learner, cluster, name="Repair", page_url="/labs/repair/", withholds_why=True)
    return Tab(tab.client, sandbox.workbench_url)


def test_an_embedded_sandbox_lives_on_its_own_page(embedded, rf):
    page = Template("{% load workbench %}{% workbench sandbox %}")

    assert "ngnix" in page.render(RequestContext(rf.get("/labs/repair/"), {"sandbox": embedded.sandbox}))
    assert embedded.client.post(embedded.url, {"seconds": 10}).url == "/labs/repair/"
    assert "Repair" not in embedded.client.get("/sandbox/all/").text
    assert embedded.client.post(f"{embedded.url}share/").status_code == 404


def test_reset_returns_an_embedded_sandbox_to_its_set_up(embedded):
    embedded.run("kubectl delete deployment blog")

    embedded.send("reset")

    assert "Deployment blog" in embedded.read("picture")


def test_why_is_withheld_until_it_is_asked_for(embedded):
    assert "attention" not in embedded.read("picture")
    assert "ngnix" not in embedded.read("panel", panel="why")
    assert "Ruled out" not in embedded.read(
        "panel", panel="details", object="Pod/default/report", facet="placement"
    )
    assert embedded.sandbox.why_opened_at is None

    embedded.send("reveal")

    assert "ngnix" in embedded.read("panel", panel="why")
    assert embedded.sandbox.why_opened_at is not None


@pytest.mark.django_db
def test_a_guest_who_signs_in_keeps_the_sandboxes_of_both_sides_under_names_of_their_own():
    account, guest = User.objects.create_user("ann"), User.objects.create_user("visitor", is_guest=True)
    made = [
        create_blank(owner, name) for owner, name in [(account, "Mine"), (guest, "Mine"), (guest, "Mine")]
    ]

    merge_guest(guest, account)

    assert [account.sandboxes.get(pk=it.pk).name for it in made] == ["Mine", "Mine 3", "Mine 2"]
