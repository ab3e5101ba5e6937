"""The annotation in which an object keeps the manifest that was last applied to it."""

from simulator.api.go import go_json
from simulator.api.resource import Fields, Resource, changed, dig
from simulator.api.workloads import LAST_APPLIED
from simulator.api.yaml import YamlError
from simulator.api.yaml.json_text import read_json_value
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation

SAVE_CONFIG = Flag("save-config", "Record the manifest in an annotation, for a later apply.", "bool")


def with_last_applied(body: Fields) -> Fields:
    """`body` with a copy of itself in an annotation, from which the next apply learns what was dropped."""
    annotations = changed(dig(body, "metadata", "annotations", default={}), **{LAST_APPLIED: None})
    text = go_json(_annotated(body, annotations), sort_keys=True) + "\n"
    return _annotated(body, annotations | {LAST_APPLIED: text})


def saving_config(invocation: Invocation, body: Fields) -> Fields:
    """Under --save-config, or if the annotation is there already, `body` with that brought up to date."""
    is_wanted = invocation.flags["save-config"] or dig(body, "metadata", "annotations", LAST_APPLIED)
    return with_last_applied(body) if is_wanted else body


def last_applied(live: Resource) -> Fields:
    try:
        last, _ = read_json_value(live.annotations.get(LAST_APPLIED, "").strip() or "{}", 0)
    except YamlError:
        last = None
    if not isinstance(last, dict):
        raise KubectlError("invalid JSON document")
    return last


def _annotated(body: Fields, annotations: Fields) -> Fields:
    return changed(body, metadata=changed(body["metadata"], annotations=annotations))
