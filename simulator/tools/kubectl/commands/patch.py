"""kubectl patch, which changes some fields of an object."""

import re
from typing import Any, get_args

from simulator.api.errors import ApiError
from simulator.api.go import quote
from simulator.api.patch import PatchType, apply_patch
from simulator.api.resource import Fields, Resource, dig
from simulator.api.scale import SCALE
from simulator.api.schema.decoding import decode_as
from simulator.api.schema.go_types import type_of
from simulator.api.yaml import YamlError, load_yaml
from simulator.api.yaml.json_text import read_json_value
from simulator.tools.kubectl.change_cause import RECORD, record_afterwards
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.common_flags import DRY_RUN, FIELD_MANAGER, FILES, OUTPUT
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.manifests import read_manifests
from simulator.tools.kubectl.manifests.requests import send_patch
from simulator.tools.kubectl.printing import Printer, typed_name
from simulator.tools.kubectl.targets import Target, fetch, find_targets


@command(
    "patch",
    "Change some fields of an object.",
    usage="(TYPE NAME | -f FILENAME) (-p PATCH | --patch-file FILE)",
    flags=[
        Flag("patch", "The patch, in JSON or YAML.", short="p"),
        Flag("patch-file", "A file that holds the patch."),
        Flag(
            "type",
            "`strategic` merges lists by key, `merge` replaces them, and `json` is a list of operations.",
            default="strategic",
            choices=("json", "merge", "strategic"),
        ),
        Flag(
            "subresource", "Patch this part: status, scale or resize.", choices=("resize", "scale", "status")
        ),
        Flag("local", "Patch the file's content and print it, without asking the cluster.", "bool"),
        *FILES,
        DRY_RUN,
        *OUTPUT,
        FIELD_MANAGER,
        RECORD,
    ],
    examples=["""kubectl patch deployment web -p '{"spec":{"replicas":3}}'"""],
    completes=["*"],
)
def patch(invocation: Invocation) -> None:
    printer, patch_type = Printer(invocation), invocation.flags["type"].lower()
    if patch_type not in get_args(PatchType):
        raise KubectlError(f"--type must be one of [json merge strategic], not {quote(patch_type)}")
    changes = _read_patch(invocation)
    invocation.client.caller.field_validation = "Warn"

    def report(before: Fields, after: Fields) -> None:
        # Unlike other commands, this one does not say when it was a dry run.
        if printer.output:
            printer.print(after)
        else:
            invocation.out(f"{typed_name(after)} patched{' (no change)' if after == before else ''}\n")

    if invocation.flags["local"]:
        for manifest in read_manifests(invocation):
            report(manifest.body, apply_patch(manifest.kind, manifest.body, changes, patch_type))
        return
    for target in find_targets(invocation):
        with invocation.continuing():
            for resource in fetch(invocation, target):
                report(*_patch_one(invocation, target, resource, changes, patch_type))
                record_afterwards(invocation, resource)


def _read_patch(invocation: Invocation) -> Any:
    text, file = invocation.flags["patch"], invocation.flags["patch-file"]
    if text and file:
        raise KubectlError("cannot specify --patch and --patch-file together")
    if not text and not file:
        raise KubectlError("must specify --patch or --patch-file containing the contents of the patch")
    text = text or invocation.read_file(file, "unable to read patch file: ")
    # What starts like JSON goes to the server unread, so it is the server that refuses it.
    is_json = text.lstrip().startswith("{")
    try:
        return read_json_value(text.strip(), 0)[0] if is_json else load_yaml(text)
    except YamlError as error:
        if not is_json:
            raise KubectlError(f"unable to parse {quote(text)}: {error.message}") from None
        problem = re.sub(r"^json: offset \d+: ", "", error.message).replace("EOF", "end of JSON input")
        is_strategic = invocation.flags["type"] == "strategic"
        raise ApiError.bad_request(problem if is_strategic else f"error decoding patch: {problem}") from None


def _patch_one(
    invocation: Invocation, target: Target, resource: Resource, changes: Any, patch_type: PatchType
) -> tuple[Fields, Fields]:
    kind, subresource = target.kind, invocation.flags["subresource"]
    if subresource not in ("", *kind.subresources, *(["resize"] if kind.id == "Pod" else [])):
        raise ApiError.no_subresource(kind, resource.name)
    if subresource == "scale":
        return _patch_scale(invocation, resource, changes, patch_type)
    before = invocation.client.in_version(resource, target.version)
    try:
        if invocation.dry_run == "client":
            return before, apply_patch(kind, before, changes, patch_type)
        return before, send_patch(invocation, resource.key, target.version, changes, patch_type, subresource)
    except ApiError as error:
        if error.reason != "UnsupportedMediaType":
            raise
        unsupported = f"application/strategic-merge-patch+json is not supported by {kind.api_version}"
        raise KubectlError(f"{unsupported}, Kind={kind.name}: {error.message}") from None


def _patch_scale(
    invocation: Invocation, resource: Resource, changes: Any, patch_type: PatchType
) -> tuple[Fields, Fields]:
    before = invocation.client.as_scale(resource).body
    wanted = decode_as(type_of(SCALE), apply_patch(SCALE, before, changes, patch_type)).body
    scaled = invocation.client.scale(resource.key, dig(wanted, "spec", "replicas", default=0))
    return before, invocation.client.as_scale(scaled).body
