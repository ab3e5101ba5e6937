"""Rules for ConfigMaps and Secrets."""

import json
from base64 import b64decode

from simulator.api.resource import Resource
from simulator.api.schema.scalars import json_type
from simulator.api.tokens import ACCOUNT_NAME_ANNOTATION, TOKEN_SECRET_TYPE
from simulator.api.validation.field import Errors, Field
from simulator.api.validation.formats import config_key
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.rules import immutable, required
from simulator.api.yaml.json_text import syntax_problem
from simulator.engine import reason

_MAX_BYTES = 1024 * 1024
_REGISTRY_KEYS = {
    "kubernetes.io/dockercfg": ".dockercfg",
    "kubernetes.io/dockerconfigjson": ".dockerconfigjson",
}
_REQUIRED_KEYS: dict[str, tuple[str, ...]] = {
    **{secret_type: (key,) for secret_type, key in _REGISTRY_KEYS.items()},
    "kubernetes.io/ssh-auth": ("ssh-privatekey",),
    "kubernetes.io/basic-auth": ("username", "password"),
    "kubernetes.io/tls": ("tls.crt", "tls.key"),
}


def _decoded_size(data: Field) -> int:
    return sum(len(entry.text.rstrip("=")) * 3 // 4 for entry in data.entries())


def validate_config_map(body: Field) -> Errors:
    data, binary = body["data"], body["binaryData"]
    for entry in data.entries():
        yield from config_key(entry.key())
        if entry.name in (binary.value or ()):
            yield entry.key().invalid("duplicate of key present in binaryData")
    for entry in binary.entries():
        yield from config_key(entry.key())
    text_size = sum(len(entry.text.encode(errors="replace")) for entry in data.entries())
    if text_size + _decoded_size(binary) > _MAX_BYTES:
        yield body.entry("").too_long(_MAX_BYTES)


def validate_secret(body: Field) -> Errors:
    data, secret_type = body["data"], body.get("type")
    for entry in data.entries():
        yield from config_key(entry.key())
    if _decoded_size(data) > _MAX_BYTES:
        yield data.too_long(_MAX_BYTES)
    if secret_type == TOKEN_SECRET_TYPE:
        yield from required()(body["metadata"]["annotations"].entry(ACCOUNT_NAME_ANNOTATION))
    elif missing := _missing_keys(secret_type, data):
        for key in missing:
            yield data.entry(key).required(hint=reason("hint.secret-key-missing", type=secret_type, key=key))
    elif secret_type in _REGISTRY_KEYS:
        yield from _registry_credentials(data.entry(_REGISTRY_KEYS[secret_type]))


def _missing_keys(secret_type: str, data: Field) -> list[str]:
    """A key may be empty, unless it is for SSH. For basic authentication one of the two will do."""
    needed = _REQUIRED_KEYS.get(secret_type, ())
    if secret_type == "kubernetes.io/ssh-auth":
        return [key for key in needed if not data[key]]
    missing = [key for key in needed if key not in data]
    return [] if secret_type == "kubernetes.io/basic-auth" and len(missing) < len(needed) else missing


def _registry_credentials(entry: Field) -> Errors:
    if problem := _json_object_problem(b64decode(entry.text).decode(errors="replace")):
        yield entry.invalid(problem, "<secret contents redacted>")


def _json_object_problem(text: str) -> str:
    """As Go's decoder words it."""
    try:
        value = json.loads(text, parse_int=float)  # Python refuses an integer of thousands of digits.
    except RecursionError:
        return "exceeded max depth"
    except json.JSONDecodeError as error:
        return syntax_problem(error)[1] or "unexpected end of JSON input"
    if value is None or isinstance(value, dict):
        return ""
    return f"json: cannot unmarshal {json_type(value)} into Go value of type map[string]interface {{}}"


def validate_immutable_data(body: Field, old: Resource) -> Errors:
    if old.body.get("immutable"):
        for name in ("immutable", "data", "binaryData"):
            if body.get(name) != old.body.get(name):
                hint = reason("hint.immutable-data")
                yield body[name].forbidden("field is immutable when `immutable` is set", hint=hint)


def validate_secret_update(body: Field, old: Resource) -> Errors:
    yield from immutable(body["type"], old.body.get("type"))
    yield from validate_immutable_data(body, old)


RULES = [
    Rules(["ConfigMap"], validate_config_map, validate_immutable_data),
    Rules(["Secret"], validate_secret, validate_secret_update),
]
