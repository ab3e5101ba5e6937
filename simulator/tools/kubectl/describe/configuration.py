"""ConfigMaps, Secrets and priority classes."""

from base64 import b64decode

from simulator.api.formatting import format_labels
from simulator.api.resource import Resource
from simulator.api.tokens import TOKEN_SECRET_TYPE
from simulator.tools.kubectl.describe.describer import Describer
from simulator.tools.kubectl.describe.layout import Lines, field, heading
from simulator.tools.kubectl.describe.lookup import Lookup


def describe_config_map(config_map: Resource, _lookup: Lookup) -> Lines:
    yield from heading(config_map)
    yield "\nData\n===="
    for key, value in sorted(config_map.body.get("data", {}).items()):
        yield f"{key}:\n----\n{value}\n"
    yield "\nBinaryData\n===="
    for key, value in sorted(config_map.body.get("binaryData", {}).items()):
        yield f"{key}: {len(b64decode(value or ''))} bytes"
    yield ""


def describe_secret(secret: Resource, _lookup: Lookup) -> Lines:
    """Only the size of each value is shown, unless it is a ServiceAccount's token."""
    yield from heading(secret)
    yield field("\nType", secret.body["type"])
    yield "\nData\n===="
    for key, value in sorted(secret.body.get("data", {}).items()):
        content, is_token = (
            b64decode(value or ""),
            key == "token" and secret.body["type"] == TOKEN_SECRET_TYPE,
        )
        yield field(key, content.decode(errors="replace") if is_token else f"{len(content)} bytes")


def describe_priority_class(priority_class: Resource, _lookup: Lookup) -> Lines:
    body = priority_class.body
    yield field("Name", priority_class.name)
    yield field("Value", body.get("value", 0))
    yield field("GlobalDefault", body.get("globalDefault", False))
    yield field("PreemptionPolicy", body.get("preemptionPolicy", ""))
    yield field("Description", body.get("description", ""))
    yield field("Annotations", format_labels(priority_class.annotations))


DESCRIBERS = [
    Describer(["ConfigMap"], describe_config_map),
    Describer(["Secret"], describe_secret, has_events=False),
    Describer(["PriorityClass"], describe_priority_class),
]
