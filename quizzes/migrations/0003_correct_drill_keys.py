"""Corrects the keys that release 0.1.0 gave to three families of drills, and regrades their answers.

The revisions change in place, so that whatever points at one follows. One whose right answer was not
among its options is left with an empty key, and its answers are voided.
"""

import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple

import yaml
from django.apps.registry import Apps
from django.db import migrations

NOTES = {
    "corrected": {
        "en": "The key of this question was wrong, and has been corrected.",
        "ja": "この問題の正解は誤っていたため、訂正しました。",
    },
    "missing": {
        "en": "The right answer was not among the options, so this question does not count.",
        "ja": "正しい答えが選択肢になかったため、この問題は採点の対象外です。",
    },
    "ambiguous": {
        "en": "After an hour the command ends and the Pod shows Completed, so that is accepted too.",
        "ja": "1時間後にコマンドが終了するとCompletedになるため、Completedも正解とします。",
    },
}


class Ruling(NamedTuple):
    right: str
    also_right: str = ""


def _pod_spec(content: dict[str, Any]) -> Any:
    ((_name, text),) = content["drill"]["script"]["files"]
    return yaml.safe_load(text)["spec"]


def _autoscaler_replicas(content: dict[str, Any]) -> Ruling | None:
    """The replicas were read before the autoscaler's first look."""
    most, target, current, observed = map(int, re.findall(r"\b(\d+)m?\b", content["en"]["prompt"]))
    if abs(observed - target) * 10 <= target:
        return None
    # "Open in sandbox" runs this script, which must arrive at the new key too.
    script = content["drill"]["script"]
    wait = "kubectl wait hpa/web --for=condition=ScalingActive"
    script["commands"] = script["commands"].replace("kubectl get", f"{wait}\nkubectl get")
    return Ruling(str(min(most, math.ceil(current * observed / target))))


def _termination_time(content: dict[str, Any]) -> Ruling | None:
    """A shell that ignored SIGTERM ended all the same."""
    spec = _pod_spec(content)
    is_ignored = spec["containers"][0]["command"][-1].startswith("trap '' TERM")
    return Ruling(f"{spec['terminationGracePeriodSeconds']} s") if is_ignored else None


def _pod_status_shown(content: dict[str, Any]) -> Ruling | None:
    """`sleep 3600` settles on Running, and an hour later on Completed."""
    spec, options = _pod_spec(content), [option["text"] for option in content["en"]["options"]]
    does_end = options[0] == "Running" and spec["restartPolicy"] != "Always"
    return Ruling("Running", also_right="Completed") if does_end and "Completed" in options else None


RULINGS: dict[str, Callable[[dict[str, Any]], Ruling | None]] = {
    "autoscaler-replicas": _autoscaler_replicas,
    "termination-time": _termination_time,
    "pod-status-shown": _pod_status_shown,
}


def _correct(revision: Any, ruling: Ruling) -> None:
    """The first option was the key, and each explanation ends by naming it."""
    options = [option["text"] for option in revision.content["en"]["options"]]
    revision.key = [index for index, text in enumerate(options) if text in ruling]
    note = "ambiguous" if ruling.also_right else "corrected" if revision.key else "missing"
    for language, words in NOTES[note].items():
        reasoning, _old, end = revision.content[language]["why"].rpartition(options[0])
        revision.content[language]["why"] = f"{reasoning}{ruling.right}{end}<p>{words}</p>"
    revision.content["drill"]["is_regraded"] = True
    revision.save(update_fields=["key", "content"])


def _regrade(revision: Any) -> None:
    marked = revision.answers.filter(score__isnull=False)
    right = [[index] for index in revision.key]
    winners = [pk for pk, response in marked.values_list("pk", "response") if response in right]
    marked.update(score=0)
    marked.filter(pk__in=winners).update(score=1)
    if not revision.key:
        revision.answers.update(is_void=True)


def correct_keys(apps: Apps, schema_editor: Any) -> None:
    drills = apps.get_model("quizzes", "Revision").objects.filter(
        question=None, content__drill__family__in=list(RULINGS)
    )
    for pk in list(drills.exclude(content__drill__has_key="is_regraded").values_list("pk", flat=True)):
        revision = drills.get(pk=pk)
        if ruling := RULINGS[revision.content["drill"]["family"]](revision.content):
            _correct(revision, ruling)
            _regrade(revision)


class Migration(migrations.Migration):
    dependencies = [("quizzes", "0002_question_keeps_order")]

    operations = [migrations.RunPython(correct_keys, migrations.RunPython.noop)]
