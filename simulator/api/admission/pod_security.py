"""PodSecurity: holds Pods to the standard that their namespace's labels name."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from simulator.api.admission.attempt import Attempt
from simulator.api.admission.pod_standards import Violation, violations
from simulator.api.errors import ApiError
from simulator.api.fields import FieldError, FieldPath
from simulator.api.go import quote
from simulator.api.pods import containers_with_ephemeral
from simulator.api.resource import Fields, dig
from simulator.api.workloads import TEMPLATE_PATHS
from simulator.engine import reason

PREFIX = "pod-security.kubernetes.io/"
MODES = ("enforce", "audit", "warn")
LEVELS = ("privileged", "baseline", "restricted")
_VERSION = re.compile(r"latest|v1\.([0-9]|[1-9][0-9]*)")


class Policy(NamedTuple):
    level: str
    version: str

    def __str__(self) -> str:
        return quote(f"{self.level}:{self.version}")


def check_pod(attempt: Attempt) -> None:
    if attempt.old and _images(attempt.spec) == _images(attempt.old.spec):
        return
    policy = _policy(_namespace_labels(attempt), "enforce")
    if found := violations(policy.level, attempt.body):
        hint = reason("hint.pod-security", level=policy.level, namespace=attempt.namespace)
        raise attempt.forbid(f"violates PodSecurity {policy}: {_detailed(found)}", "spec", hint=hint)
    _warn(attempt, attempt.body)


def check_template(attempt: Attempt) -> None:
    """A workload is only warned about. It is its Pods that are refused, later."""
    if attempt.subresource != "scale":
        _warn(attempt, dig(attempt.body, *TEMPLATE_PATHS[attempt.kind.id], default={}))


def check_namespace(attempt: Attempt) -> None:
    labels = attempt.metadata.get("labels", {})
    if errors := list(_label_errors(labels)):
        raise ApiError.invalid(attempt.kind, attempt.name, errors)
    policy = _policy(labels, "enforce")
    before = _policy(attempt.old.labels, "enforce") if attempt.old else policy
    if policy.version != before.version or LEVELS.index(policy.level) > LEVELS.index(before.level):
        _warn_of_existing_pods(attempt, policy)


def _warn(attempt: Attempt, pod: Fields) -> None:
    if attempt.caller.built_in:
        return
    labels = _namespace_labels(attempt)
    policy = _policy(labels, "warn" if f"{PREFIX}warn" in labels else "enforce")
    if found := violations(policy.level, pod):
        attempt.caller.warn(f"would violate PodSecurity {policy}: {_detailed(found)}")


def _warn_of_existing_pods(attempt: Attempt, policy: Policy) -> None:
    offenders: dict[str, list[str]] = {}
    for pod in attempt.store.all("Pod", attempt.name):
        if found := violations(policy.level, pod.body):
            offenders.setdefault(", ".join(violation.rule for violation in found), []).append(pod.name)
    if offenders:
        attempt.caller.warn(
            f"existing pods in namespace {quote(attempt.name)}"
            f" violate the new PodSecurity enforce level {policy}"
        )
    for rules, (first, *others) in offenders.items():
        more = f" (and {len(others)} other {'pod' if len(others) == 1 else 'pods'})" if others else ""
        attempt.caller.warn(f"{first}{more}: {rules}")


def _label_errors(labels: Mapping[str, str]) -> Iterator[FieldError]:
    path = FieldPath.of("metadata", "labels")
    for mode in MODES:
        level_key, version_key = f"{PREFIX}{mode}", f"{PREFIX}{mode}-version"
        if labels.get(level_key, "privileged") not in LEVELS:
            yield FieldError.invalid(
                path.key(level_key), labels[level_key], f"must be one of {', '.join(LEVELS)}"
            )
        if not _VERSION.fullmatch(labels.get(version_key, "latest")):
            yield FieldError.invalid(path.key(version_key), labels[version_key], 'must be "latest" or "v1.x"')


def _namespace_labels(attempt: Attempt) -> Mapping[str, str]:
    namespace = attempt.store.get("Namespace", "", attempt.namespace)
    return namespace.labels if namespace else {}


def _policy(labels: Mapping[str, str], mode: str) -> Policy:
    return Policy(
        labels.get(f"{PREFIX}{mode}", "privileged"), labels.get(f"{PREFIX}{mode}-version", "latest")
    )


def _detailed(found: list[Violation]) -> str:
    return ", ".join(f"{violation.rule} ({violation.detail})" for violation in found)


def _images(spec: Fields) -> list[str]:
    return [container.get("image", "") for container in containers_with_ephemeral(spec)]
