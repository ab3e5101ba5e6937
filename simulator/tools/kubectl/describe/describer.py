"""The declaration of a kind's description, and how one finds the objects related to its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from simulator.api.client import Client
from simulator.api.errors import ApiError
from simulator.api.resource import Resource
from simulator.tools.kubectl.describe.layout import Lines


@dataclass(frozen=True)
class Describer:
    kinds: Sequence[str]
    write: Callable[[Resource, Client], Lines]
    has_events: bool = True


def related(
    client: Client, kind_id: str, namespace: str, *, labels: str = "", fields: str = ""
) -> list[Resource] | None:
    """None if the reader may not list them: the description then does without."""
    try:
        return client.list(client.kinds[kind_id], namespace, labels=labels, fields=fields)
    except ApiError:
        return None
