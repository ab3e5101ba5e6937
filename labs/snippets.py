"""What a new lab starts from, and what the Insert menus of its editors offer."""

from textwrap import indent

from django.utils.translation import gettext_lazy as _

from content.authoring.editors import Snippet
from lessons.snippets import POD_MANIFEST

OUTPUT_GOAL = """\
- goal:
    en: The Deployment `web` has three ready Pods.
    ja: Deployment `web`の3つのPodがReadyである。
  check:
    - run: kubectl get deployment web -o jsonpath='{.status.readyReplicas}'
      is: "3\""""

REQUEST_GOAL = """\
- goal:
    en: The Service `web` answers requests.
    ja: Service `web`がリクエストに応答する。
  check:
    - run: visitor curl -s -m 2 http://web
      shows: Welcome to nginx"""

RECOVERY_GOAL = """\
- goal:
    en: A deleted Pod is replaced.
    ja: 削除されたPodが作り直される。
  check:
    - run: kubectl delete pod $(pods-of deployment/web)
    - run: pods-of deployment/web ready
      within: 300
      lacks: "False\""""

UNCHANGED_GOAL = """\
- goal:
    en: The nodes' labels are as they were.
    ja: ノードのラベルが元のままである。
  check:
    - run: kubectl get nodes -o jsonpath='{.items[*].metadata.labels}'
      unchanged: true"""

ABSENCE_GOAL = """\
- goal:
    en: The Pod `old` is gone.
    ja: Pod `old`が存在しない。
  check:
    - run: kubectl get pod old
      fails: true
      shows: NotFound"""

GOALS = (
    Snippet(_("Goal: a field has a value"), OUTPUT_GOAL),
    Snippet(_("Goal: a request gets through"), REQUEST_GOAL),
    Snippet(_("Goal: it recovers"), RECOVERY_GOAL),
    Snippet(_("Goal: something is gone"), ABSENCE_GOAL),
    Snippet(_("Goal: something is unchanged"), UNCHANGED_GOAL),
)
FILES = (Snippet(_("A manifest"), f"NAME.yaml: |\n{indent(POD_MANIFEST, '  ')}"),)
ALTERNATIVES = (
    Snippet(
        _("Another solution"), """NAME: |\n  kubectl patch deployment web -p '{"spec": {"replicas": 3}}'"""
    ),
)
SHORTCUTS = (Snippet(_("A shortcut"), "NAME: |\n  kubectl run extra --image=nginx:1.27 --labels=app=web"),)

# A valid lab for the author to edit.
STARTER = {
    "setup": "kubectl create deployment web --image=nginx:1.27",
    "goals": OUTPUT_GOAL,
    # The longest wait in Kubernetes is a controller's, of 1,000 s. Gaps of 97 and 139 s match no schedule.
    "moments": "[1200, 1297, 1436]",
    "solution": "kubectl scale deployment web --replicas=3",
}
