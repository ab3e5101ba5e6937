"""The objects of one kind, and the terms that they can be looked up by."""

from collections.abc import Iterable, Iterator, Set

import msgspec

from simulator.api.pods import claim_names
from simulator.api.resource import Fields, Resource
from simulator.api.services import external_addresses
from simulator.engine import Key

Term = tuple[str, ...]
_NO_KEYS: Set[Key] = frozenset()
_decode_body = msgspec.json.Decoder(Fields).decode


class Collection:
    """In order of creation. Decoded when first read, indexed when first searched, encoded only if changed.

    A web request loads a whole cluster to run one command, and pays only for the kinds that it uses.
    """

    def __init__(self, kind: str, encoded: list[msgspec.Raw]) -> None:
        self.kind = kind
        self._encoded = encoded
        self._is_changed = False
        self._objects: dict[Key, Resource] | None = None
        self._index: dict[Term, set[Key]] | None = None

    def __len__(self) -> int:
        return len(self._encoded if self._objects is None else self._objects)

    def dump(self) -> list[msgspec.Raw]:
        if self._is_changed:
            self._encoded = [resource.encoded for resource in self.objects.values()]
            self._is_changed = False
        return self._encoded

    @property
    def objects(self) -> dict[Key, Resource]:
        if self._objects is None:
            self._objects = {resource.key: resource for resource in self._decode(self._encoded)}
        return self._objects

    def oldest_first(self) -> Iterator[Resource]:
        """Decodes no more than is taken."""
        return self._decode(self._encoded) if self._objects is None else iter(self._objects.values())

    def newest_first(self) -> Iterator[Resource]:
        if self._objects is None:
            return self._decode(reversed(self._encoded))
        return reversed(self._objects.values())

    def keys_with(self, *term: str) -> Set[Key]:
        if self._index is None:
            self._index = {}
            for resource in self.objects.values():
                _add_terms(self._index, resource)
        return self._index.get(term, _NO_KEYS)

    def resolve(self, keys: Iterable[Key]) -> list[Resource]:
        objects = self.objects
        return [objects[key] for key in sorted(keys)]

    def lookup(self, *term: str) -> list[Resource]:
        keys = self.keys_with(*term)
        return self.resolve(keys) if keys else []

    def put(self, resource: Resource) -> None:
        objects = self.objects
        previous = objects.get(resource.key)
        objects[resource.key] = resource
        self._is_changed = True
        if self._index is not None and not (previous and _indexed_alike(previous, resource)):
            if previous:
                _drop_terms(self._index, previous)
            _add_terms(self._index, resource)

    def remove(self, key: Key) -> None:
        resource = self.objects.pop(key)
        self._is_changed = True
        if self._index is not None:
            _drop_terms(self._index, resource)

    def _decode(self, encoded: Iterable[msgspec.Raw]) -> Iterator[Resource]:
        return (Resource(self.kind, _decode_body(text), text) for text in encoded)


def _add_terms(index: dict[Term, set[Key]], resource: Resource) -> None:
    for term in _terms(resource):
        index.setdefault(term, set()).add(resource.key)


def _drop_terms(index: dict[Term, set[Key]], resource: Resource) -> None:
    for term in _terms(resource):
        if keys := index.get(term):
            keys.discard(resource.key)
            if not keys:
                del index[term]


def _indexed_alike(previous: Resource, resource: Resource) -> bool:
    """True for nearly every write, since most change only the status."""
    return (
        previous.spec is resource.spec
        and resource.kind != "Service"
        and previous.labels == resource.labels
        and previous.owners == resource.owners
        and previous.status.get("podIP") == resource.status.get("podIP")
    )


def _terms(resource: Resource) -> Iterator[Term]:
    kind, spec = resource.kind, resource.spec
    if resource.namespace:
        yield "in", resource.namespace
    for key, value in resource.labels.items():
        yield "label", key, value
    for owner in resource.owners:
        yield "owner", owner["uid"]
    if kind == "Event":
        yield "about", resource.body.get("involvedObject", {}).get("uid", "")
    elif kind == "Pod":
        yield "node", spec.get("nodeName", "")
        if "podIP" in resource.status:
            yield "address", resource.status["podIP"]
        for claim in claim_names(resource):
            yield "claim", resource.namespace, claim
    elif kind == "PersistentVolume":
        reference = spec.get("claimRef", {})
        yield "claim-ref", reference.get("namespace", ""), reference.get("name", "")
    elif kind == "Service":
        if selector := spec.get("selector"):
            # A selected Pod has every label of the selector, so any one of them finds the Service.
            yield "selects", resource.namespace, *min(selector.items())
        for address in [spec.get("clusterIP", "None"), *external_addresses(resource)]:
            yield "address", address
        for port in [
            *(port.get("nodePort") for port in spec.get("ports", ())),
            spec.get("healthCheckNodePort"),
        ]:
            if port:
                yield "node-port", str(port)
