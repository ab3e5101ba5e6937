"""Names for Pod templates, and the ControllerRevisions in which DaemonSets and StatefulSets keep them."""

import zlib
from collections.abc import Container
from typing import NamedTuple

import msgspec

from simulator.api.resource import Resource, changed, dig
from simulator.api.workloads import revision_number, saved_template
from simulator.controllers.framework import Context
from simulator.controllers.ownership import claim
from simulator.engine import reason
from simulator.engine.randomness import NAME_ALPHABET

REVISION_HASH = "controller-revision-hash"
LONGEST_PREFIX = 242


class RevisionName(NamedTuple):
    name: str
    hash: str
    collisions: int


def name_revision(context: Context, owner: Resource, kind: str) -> RevisionName:
    """A free name that depends on the owner's template. Its hash has the shape of upstream's ComputeHash."""
    template = msgspec.json.encode(owner.spec["template"], order="sorted")
    collisions = owner.status.get("collisionCount", 0)
    while True:
        template_hash = _spell(zlib.crc32(template, collisions))
        name = f"{owner.name[:LONGEST_PREFIX]}-{template_hash}"
        if not context.store.get(kind, owner.namespace, name):
            return RevisionName(name, template_hash, collisions)
        collisions += 1


def _spell(number: int) -> str:
    return "".join(NAME_ALPHABET[ord(digit) % len(NAME_ALPHABET)] for digit in str(number))


def past_limit(oldest_first: list[Resource], limit: int) -> list[Resource]:
    """What a history limit leaves no room for. A StatefulSet's may be negative, which keeps everything."""
    return oldest_first[: max(len(oldest_first) - limit, 0)] if limit >= 0 else []


class History:
    """An owner's revisions. `latest` holds its present template, and is made or renumbered if need be."""

    def __init__(self, context: Context, owner: Resource, hash_label: str) -> None:
        self._context = context
        self._owner = owner
        self.collisions: int = owner.status.get("collisionCount", 0)
        self.older = sorted(claim(context, owner, "ControllerRevision"), key=revision_number)
        same = [item for item in self.older if saved_template(item) == owner.spec["template"]]
        if same:
            self.older.remove(same[-1])
        number = revision_number(self.older[-1]) + 1 if self.older else 1
        self.latest = self._renumber(same[-1], number) if same else self._create(number, hash_label)

    def prune(self, in_use: Container[str]) -> None:
        """Delete the oldest revisions past `revisionHistoryLimit`, apart from those named in `in_use`."""
        limit = self._owner.spec["revisionHistoryLimit"]
        unused = [revision for revision in self.older if revision.name not in in_use]
        for revision in past_limit(unused, limit):
            why = reason("history.past-limit", revision=revision_number(revision), limit=limit)
            self._context.delete(revision.key, why)

    def _renumber(self, revision: Resource, number: int) -> Resource:
        if revision_number(revision) >= number:
            return revision
        why = reason("history.template-seen-before", revision=number, previous=revision_number(revision))
        return self._context.update(changed(revision.body, revision=number), why)

    def _create(self, number: int, hash_label: str) -> Resource:
        owner, template = self._owner, self._owner.spec["template"]
        name, template_hash, self.collisions = name_revision(self._context, owner, "ControllerRevision")
        metadata = {
            "name": name,
            "namespace": owner.namespace,
            "labels": {**dig(template, "metadata", "labels", default={}), hash_label: template_hash},
            "ownerReferences": [owner.as_controller()],
        }
        body = {
            "apiVersion": "apps/v1",
            "kind": "ControllerRevision",
            "metadata": changed(metadata, annotations=owner.annotations or None),
            "data": {"spec": {"template": {"$patch": "replace", **template}}},
            "revision": number,
        }
        return self._context.create(body, reason("history.new-template", revision=number))
