"""Turns what a caller sent into a private, well-typed and defaulted body in the stored version."""

from simulator.api.caller import Caller
from simulator.api.conversion import to_stored
from simulator.api.custom_resources import decode_custom
from simulator.api.defaults import apply_defaults
from simulator.api.errors import ApiError
from simulator.api.go import go_json
from simulator.api.kinds import Kind, Kinds
from simulator.api.resource import Fields, Resource, deep_copy, dig
from simulator.api.schema import decode, strict_decoding_error
from simulator.api.store import Store
from simulator.engine import Key


def kind_of(kinds: Kinds, body: Fields) -> tuple[Kind, Key]:
    """What the URL of the request would say."""
    kind = kinds.find(str(body.get("apiVersion")), str(body.get("kind")))
    if kind is None:
        raise ApiError.no_such_path()
    namespace = str(dig(body, "metadata", "namespace") or "default") if kind.namespaced else ""
    return kind, Key(kind.id, namespace, str(dig(body, "metadata", "name", default="")))


def definition_of(store: Store, kind: Kind) -> Resource:
    definition = store.get("CustomResourceDefinition", "", kind.resource)
    assert definition, "a custom kind is served only while its definition exists"
    return definition


def receive(store: Store, caller: Caller, kind: Kind, body: Fields, *, is_patch: bool = False) -> Fields:
    if caller.built_in:
        received = deep_copy(body)
    else:
        version = body["apiVersion"].rpartition("/")[2]
        try:
            received = to_stored(kind, version, _decode(store, caller, kind, version, body))
        except ApiError as error:
            raise _as_patch_error(body, error) if is_patch else error from None

    metadata = received.setdefault("metadata", {})
    if kind.namespaced:
        metadata.setdefault("namespace", "default")
    else:
        metadata.pop("namespace", None)
    apply_defaults(kind, received)
    return received


def _decode(store: Store, caller: Caller, kind: Kind, version: str, body: Fields) -> Fields:
    if kind.custom:
        decoded = decode_custom(definition_of(store, kind), version, body)
    else:
        decoded = decode(kind, version, body)
    if decoded.unknown and caller.field_validation == "Strict":
        raise strict_decoding_error(kind, version, decoded)
    if caller.field_validation == "Warn":
        for unknown in decoded.unknown:
            caller.warn(f'unknown field "{unknown.path}"')
    return decoded.body


def _as_patch_error(patched: Fields, error: ApiError) -> ApiError:
    """The server blames the patch, and quotes the whole object that it produced."""
    detail = error.message.partition(" cannot be handled as a ")[2].partition(": ")[2] or error.message
    if "cannot unmarshal" in detail and not detail.startswith("json: "):
        detail = f"json: {detail}"
    return ApiError.invalid_patch(go_json(patched, sort_keys=True), detail, error.causes)
