"""Small questions of the tests' own."""

from quizzes.models import Question
from quizzes.question_types.options import BLANK_OPTION


def option(text, is_right=False, **texts):
    return BLANK_OPTION | {"text_en": text, "why_en": f"About {text}.", "is_right": is_right} | texts


OPTIONS = {
    "single": [option("kubelet", True), option("etcd"), option("CoreDNS"), option("Helm")],
    "multiple": [option("Job", True), option("Secret"), option("DaemonSet", True), option("Role")],
    "true-false": [option("true"), option("false", True)],
    "short": [option("`BestEffort`", True, text_ja="ベストエフォート"), option("Burstable")],
    "order": [option("build"), option("push"), option("pull"), option("run")],
    "match": [
        option("Pod", match_en="namespaced"),
        option("Node", match_en="cluster-wide"),
        option("Role", match_en="namespaced"),
        option("", match_en="neither"),
    ],
}


def make_question(lesson, kind="single", slug=None, **fields):
    defaults = {"prompt_en": "Which is it?", "options": OPTIONS[kind]}
    return Question.objects.create(slug=slug or kind, lesson=lesson, kind=kind, **defaults | fields)
