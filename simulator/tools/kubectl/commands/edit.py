"""kubectl edit: open objects in an editor, and patch them with what was changed."""

import shlex
from itertools import dropwhile
from typing import Any

from simulator.api.errors import ApiError
from simulator.api.go import quote
from simulator.api.resource import Fields, dig
from simulator.api.yaml import YamlError, dump_yaml, load_yaml
from simulator.engine import Key
from simulator.shell import Wait
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.common_flags import FIELD_MANAGER, FILES
from simulator.tools.kubectl.errors import KubectlError, Waiting
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.manifests import VALIDATE, requests
from simulator.tools.kubectl.manifests.reading import field_validation
from simulator.tools.kubectl.printing import dump_json, one_or_list, typed_name
from simulator.tools.kubectl.targets import fetch, find_targets

HEADER = """\
# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
"""
# The sandbox's own editor stands in for these. Any other is run as a command.
_SCREEN_EDITORS = ("", "code", "emacs", "nano", "vi", "vim")


@command(
    "edit",
    "Change an object in the editor.",
    usage="(TYPE NAME | TYPE/NAME | -f FILENAME)",
    flags=[
        *FILES,
        VALIDATE,
        Flag("output", "Edit as yaml or as json.", short="o", default="yaml"),
        FIELD_MANAGER,
    ],
    unsimulated="--output-patch --record --save-config --subresource --windows-line-endings",
    examples=["kubectl edit deployment web"],
    completes=["*"],
)
def edit(invocation: Invocation) -> None:
    """The editor opens again, with the reasons at its top, for as long as what is saved is invalid."""
    state = invocation.state
    invocation.client.caller.field_validation = field_validation(invocation)
    if "originals" not in state:
        _begin(invocation)
    while True:
        shown = state["text"]
        edited = _run_editor(invocation, state["header"] + shown)
        edited = shown if edited is None else _without_header(edited)
        if edited == shown:
            if state["was_refused"]:
                raise _keep_changes(invocation, edited, "Edit cancelled, no valid changes were saved.")
            invocation.err("Edit cancelled, no changes made.\n")
            return
        if not edited.strip():
            invocation.err("Edit cancelled, saved file was empty.\n")
            return
        if not (refusals := _save(invocation, edited)):
            return
        state.update(text=edited, header=HEADER + refusals if state["header"] else "", was_refused=True)


def _begin(invocation: Invocation) -> None:
    if (output := invocation.flags["output"]) not in ("json", "yaml"):
        raise KubectlError(f"the flag 'output' must be one of yaml|json, got {quote(output)}")
    originals = [
        (list(resource.key), invocation.client.in_version(resource, target.version))
        for target in find_targets(invocation, names_optional=True)
        for resource in fetch(invocation, target)
    ]
    if not originals:
        raise KubectlError("edit cancelled, no objects found")
    shown = one_or_list([body for _, body in originals])
    invocation.state.update(
        originals=originals,
        path=f"/tmp/kubectl-edit-{invocation.call.pid}.{output}",
        header=HEADER if output == "yaml" else "",
        text=dump_yaml(shown) if output == "yaml" else dump_json(shown),
        was_refused=False,
    )


def _run_editor(invocation: Invocation, text: str) -> str | None:
    call, state = invocation.call, invocation.state
    editor = call.env.get("KUBE_EDITOR") or call.env.get("EDITOR", "")
    if editor.partition(" ")[0].rpartition("/")[2] in _SCREEN_EDITORS:
        if isinstance(edited := call.edit(state["path"], text), Wait):
            raise Waiting(edited)
        return edited
    if "editor" not in state:
        call.files.write(state["path"], text)
        state["editor"] = call.start(["sh", "-c", f"{editor} {shlex.quote(state['path'])}"])
    if isinstance(code := call.wait_for(state["editor"]), Wait):
        raise Waiting(code)
    del state["editor"]
    if code:
        raise KubectlError(f"there was a problem with the editor {quote(editor)}")
    edited = invocation.read_file(state["path"])
    call.files.remove(state["path"])
    return edited


def _without_header(text: str) -> str:
    return "".join(dropwhile(lambda line: line.startswith("#"), text.splitlines(keepends=True)))


def _keep_changes(invocation: Invocation, edited: str, message: str) -> KubectlError:
    """The copy is what a learner gives to `replace --force` when a Pod cannot be changed in place."""
    path = invocation.state["path"]
    invocation.call.files.write(path, invocation.state["header"] + edited)
    invocation.err(f"A copy of your changes has been stored to {quote(path)}\n")
    return KubectlError(message)


def _save(invocation: Invocation, edited: str) -> str:
    """The comment that says why some objects were refused, if any were."""
    originals = [(Key(*key), body) for key, body in invocation.state["originals"]]
    try:
        value = load_yaml(edited)
    except YamlError as error:
        cause = f'<nil>: Invalid value: "The edited file failed validation": {error.message}'
        return _refusal(invocation, originals[0][0], [cause])

    if len(originals) == 1 and value == originals[0][1]:
        invocation.err("Edit cancelled, no changes made.\n")
        return ""
    by_identity = {_identity(body): (key, body) for key, body in originals}
    items = dig(value, "items") if len(originals) > 1 else [value]
    if not isinstance(items, list) or any(_identity(item) not in by_identity for item in items):
        raise _keep_changes(invocation, edited, "At least one of apiVersion, kind and name was changed")
    return "".join(_save_one(invocation, *by_identity[_identity(item)], item, edited) for item in items)


def _identity(body: Any) -> str:
    paths = (["apiVersion"], ["kind"], ["metadata", "namespace"], ["metadata", "name"])
    return " ".join(str(dig(body, *path)) for path in paths)


def _save_one(invocation: Invocation, key: Key, original: Fields, wanted: Fields, edited: str) -> str:
    kind, version = invocation.client.kinds[key.kind], original["apiVersion"].rpartition("/")[2]
    try:
        patch, patch_type = requests.compute_patch(kind, version, original, wanted, original)
        if patch:
            requests.send_patch(invocation, key, version, patch, patch_type)
    except ApiError as error:
        if error.reason == "Invalid":
            return _refusal(invocation, key, [str(cause) for cause in error.causes])
        invocation.err(f"error: {kind.resource} {quote(key.name)} could not be patched: {error.message}\n")
        invocation.fail(_keep_changes(invocation, edited, ""))
    else:
        invocation.out(f"{typed_name(original)} {'edited' if patch else 'skipped'}\n")
    return ""


def _refusal(invocation: Invocation, key: Key, causes: list[str]) -> str:
    subject = f"{invocation.client.kinds[key.kind].resource} {quote(key.name)}"
    invocation.err(f"error: {subject} is invalid\n")
    lines = [f"{subject} was not valid:", *"\n".join(f"* {cause}" for cause in causes).splitlines()]
    return "".join(f"# {line}\n" for line in lines) + "#\n"
