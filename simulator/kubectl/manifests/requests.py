"""The requests that the commands make for a manifest, with the context that kubectl gives their errors."""

from typing import Any

from simulator.api.custom_resources import has_cel_rules
from simulator.api.errors import ApiError
from simulator.api.go import go_json, quote
from simulator.api.kinds import Kind
from simulator.api.patch import PatchType, three_way_patch
from simulator.api.patch.blame import blame_strategic_patch
from simulator.api.resource import Fields, Resource, changed, dig
from simulator.api.schema import decode
from simulator.api.schema.go_types import type_of
from simulator.api.validation.formats import path_segment
from simulator.api.yaml import YamlError
from simulator.api.yaml.json_text import read_json_value
from simulator.engine import Key, reason
from simulator.kubectl.errors import KubectlError, Waiting
from simulator.kubectl.flags import Flag
from simulator.kubectl.invocation import Invocation
from simulator.kubectl.manifests.manifest import Manifest
from simulator.shell import Wait

LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
SAVE_CONFIG = Flag("save-config", "Record the manifest in an annotation, for a later apply.", "bool")


def describe_target(manifest: Manifest) -> str:
    version, key = f"{manifest.kind.group}/{manifest.version}", manifest.key
    return (
        f'Resource: "{version}, Resource={manifest.kind.plural}", '
        f'GroupVersionKind: "{version}, Kind={manifest.body["kind"]}"\n'
        f"Name: {quote(key.name)}, Namespace: {quote(key.namespace)}"
    )


def check_addressable(key: Key) -> None:
    """The name and namespace go into a URL."""
    if problems := path_segment.problems(key.namespace):
        raise KubectlError(f"invalid namespace {quote(key.namespace)}: [{' '.join(problems)}]")
    if not key.name:
        raise KubectlError("resource name may not be empty")
    if problems := path_segment.problems(key.name):
        raise KubectlError(f"invalid resource name {quote(key.name)}: [{' '.join(problems)}]")


def fetch_live(invocation: Invocation, manifest: Manifest) -> Resource | None:
    check_addressable(manifest.key)
    try:
        return invocation.client.get(manifest.key) if manifest.version else None
    except ApiError as error:
        if error.reason != "NotFound":
            raise
        return None


def create(invocation: Invocation, manifest: Manifest, body: Fields) -> Fields:
    kind, client = manifest.kind, invocation.client
    if body["kind"] != kind.name:
        decode(kind, manifest.version, body)  # Refuses it, as the server does at the URL that kubectl chose.
    created = client.create(body)
    if not kind.simulated:
        invocation.engine.note(reason("not-simulated.kind", kind=kind.name))
    _note_rules(invocation, created)
    return client.server.present(created, manifest.version)


def send_patch(
    invocation: Invocation, key: Key, version: str, patch: Any, patch_type: PatchType, subresource: str = ""
) -> Fields:
    client = invocation.client
    try:
        patched = client.patch(key, patch, patch_type, version=version, subresource=subresource)
    except ApiError as error:
        if patch_type == "strategic":
            raise blame_strategic_patch(client.kinds[key.kind], version, patch, error) from None
        raise
    _note_rules(invocation, patched)
    return client.server.present(patched, version)


def _note_rules(invocation: Invocation, stored: Resource) -> None:
    if stored.kind == "CustomResourceDefinition" and has_cel_rules(stored.body):
        invocation.engine.note(
            reason("not-simulated.field", kind=stored.kind, field="x-kubernetes-validations")
        )


def compute_patch(
    kind: Kind, version: str, last: Fields, wanted: Fields, live: Fields
) -> tuple[Fields, PatchType]:
    """A custom resource has no merge keys, so its lists are replaced whole."""
    if kind.custom:
        return three_way_patch(last, wanted, live, None), "merge"
    return three_way_patch(last, wanted, live, type_of(kind, version)), "strategic"


def await_deletion(invocation: Invocation, key: Key) -> None:
    if invocation.client.store.find(key):
        raise Waiting(Wait(topics=(key.kind,)))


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


def without_nulls(value: Any) -> Any:
    """In a patch null deletes, so apply leaves such fields out when it creates too."""
    if isinstance(value, dict):
        return {name: without_nulls(item) for name, item in value.items() if item is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value


def _annotated(body: Fields, annotations: Fields) -> Fields:
    return changed(body, metadata=changed(body["metadata"], annotations=annotations))
