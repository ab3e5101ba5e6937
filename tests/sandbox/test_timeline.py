import re

from sandbox.creating import create_embedded, prepare_cluster
from tests.sandbox.driver import DEPLOYMENT, MANIFESTS, Tab, words


def timeline(tab, label):
    """The seconds and the text of each row under the action whose name has `label`."""
    panel = tab.send("look", {"panel": "timeline"})["regions"]["panel"]
    step = re.search(rf'<option value="(\d+)"[^>]*>[^<]*{label}', panel)[1]
    panel = tab.send("look", {"panel": "timeline", "step": step, "entry": "0"})["regions"]["panel"]
    rows = [words(row).partition("s ") for row in re.findall(r"<li>(.*?)</li>", panel, re.DOTALL)]
    return [(float(seconds), text) for seconds, _, text in rows]


def times(rows, text):
    return {seconds for seconds, row in rows if text in row}


def test_a_stopped_node_is_noticed_after_50_s_and_emptied_300_s_later_whatever_comes_between(tab):
    tab.apply(DEPLOYMENT)
    tab.send("pause")
    tab.send("break", fault="stop", target="worker-1")
    tab.send("skip", seconds=60)
    tab.run("kubectl get pods")
    tab.run("kubectl label pods --all seen=yes")
    tab.run("kubectl create configmap aside")
    tab.send("skip", seconds=300)

    stopped = timeline(tab, "Stop the node")

    assert times(stopped, "NotReady") == {50}
    assert times(stopped, "evicted") == {350}
    assert [seconds for seconds, _ in timeline(tab, "create configmap")] == [0]
    assert "kubectl get" not in tab.read("panel", panel="timeline")


def test_the_picture_follows_a_change_that_happened_during_a_later_command(tab):
    tab.send("break", fault="stop", target="worker-1")
    tab.run("kubectl create deployment later --image=nginx:1.27; sleep 60")
    last = len(timeline(tab, "Stop the node"))

    before, after = (tab.read("picture", panel="timeline", step=1, entry=entry) for entry in (0, last))

    assert "worker-1 Ready" in before
    assert "worker-1 NotReady" in after
    assert "Deployment later" in after


def test_an_edit_is_under_its_own_command(tab):
    tab.apply(DEPLOYMENT)
    text = tab.send("enter", line="kubectl edit deployment web")["edit"]["text"]
    tab.run("kubectl get pods")

    tab.send("save-edit", text=text.replace("replicas: 3", "replicas: 4"))

    assert times(timeline(tab, "kubectl edit"), "Deployment web")


def test_what_a_set_up_left_running_is_under_no_command_of_the_learners(tab, learner):
    cluster = prepare_cluster({"jobs.yaml": MANIFESTS["jobs.yaml"]}, "kubectl apply -f jobs.yaml")
    lab = Tab(tab.client, create_embedded(learner, cluster, name="Lab", page_url="/lab/").workbench_url)

    lab.run("sleep 130")

    assert times(timeline(lab, "Already under way"), "job-controller")
    assert "sleep 130" not in lab.read("panel", panel="timeline")
