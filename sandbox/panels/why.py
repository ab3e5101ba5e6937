"""What is unhealthy, traced to a line of the learner's files and to a lesson."""

from typing import NamedTuple

from sandbox.checking import is_manifest, readable_documents
from sandbox.files import read_files
from sandbox.pictures.scene import Scene
from sandbox.pictures.tiles import Tile
from sandbox.wording import lesson_for
from simulator import Cluster
from simulator.api.resource import dig
from simulator.api.workloads import LAST_APPLIED
from simulator.api.yaml import Document
from simulator.diagnosis import Finding
from simulator.engine import Key

FINDING_LIMIT = 20
SUBJECT_LIMIT = 4


class Place(NamedTuple):
    file: str
    line: int


class Explanation(NamedTuple):
    finding: Finding
    subjects: list[Tile]
    more_subjects: int
    field: str
    place: Place | None
    lesson: str | None


def explain(cluster: Cluster, scene: Scene, findings: list[Finding]) -> list[Explanation]:
    """Findings about the selected object come first."""
    written = _written_objects(cluster) if findings else {}
    explanations = []
    for finding in sorted(findings, key=lambda it: scene.marked not in it.subjects)[:FINDING_LIMIT]:
        source = finding.source._replace(kind=finding.source.kind.partition(".")[0])
        found = written.get(source) or written.get(source._replace(namespace=""))
        subjects = [scene.tile(it) for it in map(cluster.store.find, finding.subjects[:SUBJECT_LIMIT]) if it]
        explanations.append(
            Explanation(
                finding=finding,
                subjects=subjects,
                more_subjects=len(finding.subjects) - len(subjects),
                field=str(finding.path) if finding.path else "",
                place=Place(found[0], found[1].line_of(finding.path)) if found else None,
                lesson=lesson_for(finding.cause),
            )
        )
    return explanations


def _written_objects(cluster: Cluster) -> dict[Key, tuple[str, Document]]:
    """Where two files hold the same object, the one that matches what was last applied wins."""
    written: dict[Key, tuple[str, Document]] = {}
    for name, text in read_files(cluster).items():
        for document in readable_documents(text) if is_manifest(name) else ():
            body = document.value
            namespace, own_name = (str(dig(body, "metadata", it, default="")) for it in ("namespace", "name"))
            key = Key(str(body.get("kind")), namespace, own_name)
            if key not in written or _was_applied(cluster, key, document):
                written[key] = name, document
    return written


def _was_applied(cluster: Cluster, key: Key, document: Document) -> bool:
    live = cluster.store.find(key) or cluster.store.find(key._replace(namespace="default"))
    applied = readable_documents(live.annotations.get(LAST_APPLIED, "")) if live else []
    return any(it.value.get("spec") == document.value.get("spec") for it in applied)
