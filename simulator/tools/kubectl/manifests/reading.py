"""Turns -f and -k into manifests, carrying on past each fault as kubectl does."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, Literal

from simulator.api.errors import ApiError, aggregate
from simulator.api.go import go_json, quote
from simulator.api.resource import Fields, changed
from simulator.api.schema.decoding import decode_metadata
from simulator.api.schema.scalars import json_type
from simulator.api.selector_parsing import parse_selector
from simulator.api.yaml import YamlError, read_documents
from simulator.engine import Key, Reason, reason
from simulator.engine.budget import check_budget
from simulator.problems import Problem
from simulator.tools.kubectl.errors import KubectlError, Waiting
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.manifests.checks import check_document
from simulator.tools.kubectl.manifests.manifest import MAX_FAULTS, Manifest, Origin
from simulator.tools.kubectl.manifests.mapping import find_kind, unknown_kind_hint
from simulator.tools.kubectl.manifests.sources import (
    build_kustomization,
    check_file_flags,
    editor_name,
    read_texts,
)

VALIDATE = Flag(
    "validate",
    "What to do about an unknown field: refuse it (strict), warn, or ignore it.",
    default="strict",
    bare="strict",
    choices=("ignore", "strict", "warn"),
)
_VALIDATIONS: dict[str, Literal["Strict", "Warn", "Ignore"]] = {
    "strict": "Strict",
    "true": "Strict",
    "warn": "Warn",
    "ignore": "Ignore",
    "false": "Ignore",
}
STEPS_PER_OBJECT = 2


def read_manifests(invocation: Invocation) -> list[Manifest]:
    """Those that can be read. The faults of the others are reported when the command ends."""
    reader = _Reader(invocation)
    manifests = reader.read()
    for fault in reader.faults:
        invocation.fail(KubectlError(fault))
    return manifests


def for_each_manifest(
    invocation: Invocation, action: Callable[[Manifest], None], *, reads_first: bool = False
) -> int:
    """Run `action` on each, marking its failures in the file, and give their number.

    If `action` waits, the next run goes on with the same manifest. `reads_first` says whether faults in
    reading are reported before those of `action`.
    """
    reader, state = _Reader(invocation), invocation.state
    manifests = reader.read()
    failures: list[ApiError | KubectlError] = []
    for position in range(state.get("manifest", 0), len(manifests)):
        check_budget(invocation.engine, STEPS_PER_OBJECT)
        try:
            action(manifests[position])
        except (ApiError, KubectlError) as error:
            invocation.problems += manifests[position].origin.problems(error)
            failures.append(error)
        except Waiting:
            state["manifest"] = position
            for failure in failures:
                invocation.fail(failure)
            raise

    # Beside other errors, kubectl prints those of reading as one list.
    faults = [aggregate(reader.faults)] if failures and reader.faults else reader.faults
    unread = [KubectlError(fault) for fault in faults]
    for failure in [*unread, *failures] if reads_first else [*failures, *unread]:
        invocation.fail(failure)
    return len(manifests)


def field_validation(invocation: Invocation) -> Literal["Strict", "Warn", "Ignore"]:
    """A command without --validate leaves it to the server, which warns."""
    typed = invocation.flags.get("validate", "warn")
    if typed not in _VALIDATIONS:
        choices = "strict (or true), warn, ignore (or false)"
        raise KubectlError(f"invalid - validate option {quote(typed)}; must be one of: {choices}")
    return _VALIDATIONS[typed]


class _Reader:
    def __init__(self, invocation: Invocation) -> None:
        self.invocation = invocation
        self.faults: list[str] = []
        validation = invocation.client.caller.field_validation = field_validation(invocation)
        self._validates = "validate" in invocation.flags and validation != "Ignore"
        try:
            self._selector = parse_selector(invocation.flags.get("selector", ""))
        except ValueError as error:
            raise KubectlError(str(error)) from None

    def read(self) -> list[Manifest]:
        invocation = self.invocation
        check_file_flags(invocation)
        if directory := invocation.flags["kustomize"]:
            objects = [
                (Origin(directory, editor_name(invocation, item.file), item.document), item.body)
                for item in build_kustomization(invocation, directory)
            ]
            return list(self._manifests(objects))
        texts = read_texts(invocation)
        return [manifest for origin, text in texts for manifest in self._manifests(self._parse(origin, text))]

    def _fail(
        self, origin: Origin, message: str, path: Iterable[str] = (), hint: Reason | None = None
    ) -> None:
        self.faults.append(message)
        self.invocation.problems.append(origin.problem(message, path, hint))

    def _parse(self, origin: Origin, text: str) -> Iterator[tuple[Origin, Any]]:
        try:
            for document in read_documents(text):
                if merged := document.missing_separator:
                    self.invocation.engine.note(
                        reason("hint.objects-merged", file=origin.source, line=merged.line)
                    )
                yield Origin(origin.source, origin.file, document), document.value
        except YamlError as error:
            self.faults.append(f"error parsing {origin.source}: {error.message}")
            self.invocation.problems.append(Problem(origin.file, error.line, error.message, error.hint))

    def _manifests(self, objects: Iterable[tuple[Origin, Any]]) -> Iterator[Manifest]:
        """A document that is no object at all ends its file."""
        for origin, value in objects:
            if self._validates and not self._is_valid(origin, value):
                return
            for item_origin, item in self._flatten(origin, value):
                check_budget(self.invocation.engine, STEPS_PER_OBJECT)
                if len(self.faults) >= MAX_FAULTS:
                    return
                if manifest := self._manifest(item_origin, item):
                    yield manifest

    def _is_valid(self, origin: Origin, value: Any) -> bool:
        errors = check_document(self.invocation.client.kinds, value)[:MAX_FAULTS]
        if errors:
            self.faults.append(
                f"error validating {quote(origin.source)}: error validating data: "
                f"{aggregate([error.problem for error in errors])}; "
                "if you choose to ignore these errors, turn validation off with --validate=false"
            )
            self.invocation.problems += (origin.problem(e.problem, e.path, e.hint) for e in errors)
        return not errors

    def _flatten(self, origin: Origin, value: Any) -> Iterator[tuple[Origin, Fields]]:
        """Whatever has `items` is a list. Those of a PodList need not say that they are Pods."""
        unable = f"unable to decode {quote(origin.source)}"
        if not isinstance(value, dict):
            self._fail(origin, f"{unable}: {_cannot_unmarshal(value, 'value of type unstructured.detector')}")
        elif not (kind := value.get("kind")) or not isinstance(kind, str):
            message = f"{unable}: Object 'Kind' is missing in '{go_json(value, sort_keys=True)}'"
            self._fail(origin, message, ["kind"], reason("hint.needs-type", field="kind"))
        elif "items" not in value:
            yield origin, value
        elif not isinstance(items := value["items"] or [], list):
            target = "struct field decodeList.items of type []json.RawMessage"
            self._fail(origin, f"{unable}: {_cannot_unmarshal(items, target)}", ["items"])
        else:
            implied = {"apiVersion": value.get("apiVersion"), "kind": kind.removesuffix("List")}
            for index, item in enumerate(items):
                item_origin = replace(origin, path=(*origin.path, "items", index))
                yield from self._flatten(item_origin, implied | item if isinstance(item, dict) else item)

    def _manifest(self, origin: Origin, body: Fields) -> Manifest | None:
        try:
            metadata = decode_metadata(body).body["metadata"]
        except ApiError as error:
            self.faults.append(f"unable to decode {quote(origin.source)}: {error.message}")
            self.invocation.problems += origin.problems(error)
            return None
        name, written = metadata.get("name", ""), metadata.get("namespace", "")
        kinds, api_version = self.invocation.client.kinds, str(body.get("apiVersion") or "")
        if (kind := find_kind(kinds, api_version, body["kind"])) is None:
            field, hint = unknown_kind_hint(kinds, api_version, body["kind"])
            message = (
                f"resource mapping not found for name: {quote(name)} namespace: {quote(written)} from "
                f"{quote(origin.source)}: no matches for kind {quote(body['kind'])} in version "
                f"{quote(api_version)}\nensure CRDs are installed first"
            )
            self._fail(origin, message, [field], hint)
            return None

        namespace = (written or self.invocation.namespace) if kind.namespaced else ""
        if namespace and (asked := self.invocation.flags["namespace"]) not in ("", namespace):
            message = (
                f"the namespace from the provided object {quote(namespace)} does not match the namespace "
                f"{quote(asked)}. You must pass '--namespace={namespace}' to perform this operation."
            )
            self._fail(origin, message, ["metadata", "namespace"])
            return None
        if not self._selector.matches(metadata.get("labels", {})):
            return None
        if not self.invocation.flags.get("local"):
            body = changed(body, metadata=changed(body.get("metadata") or {}, namespace=namespace or None))
        return Manifest(kind, api_version.rpartition("/")[2], Key(kind.id, namespace, name), body, origin)


def _cannot_unmarshal(value: Any, target: str) -> str:
    return f"json: cannot unmarshal {json_type(value)} into Go {target}"
