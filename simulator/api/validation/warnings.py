"""The `Warning:` lines with which the server accepts something deprecated or probably unintended."""

import re
from base64 import b64decode
from collections.abc import Callable, Iterable, Iterator

from simulator.api.go import quote
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, Resource
from simulator.api.storage import STORAGE_CLASS_ANNOTATION
from simulator.api.validation.addresses import parse_cidr, parse_ip
from simulator.api.validation.field import Field
from simulator.api.validation.formats import dns_label
from simulator.api.validation.ingresses import INGRESS_CLASS_ANNOTATION
from simulator.api.validation.pod_warnings import (
    address_warnings,
    claim_warnings,
    deprecated_label_warnings,
    pod_warnings,
    removed_driver_warnings,
)
from simulator.api.validation.services import TOPOLOGY_HINTS
from simulator.api.workloads import TEMPLATE_PATHS

_TEMPLATES = {**TEMPLATE_PATHS, "Pod": ()}
_NAME_USES = {
    "CronJob": "Pod names and hostnames",
    "Deployment": "Pod names and hostnames",
    "Job": "Pod names and hostnames",
    "Pod": "the Pod's hostname",
    "ReplicaSet": "Pod names and hostnames",
    "ReplicationController": "Pod names and hostnames",
}
_PEM_BLOCK = re.compile(rb"(?m)^-----BEGIN [A-Z ]+-----[\sA-Za-z0-9+/=]+^-----END ")


def warnings_for(kind: Kind, body: Fields, old: Resource | None) -> list[str]:
    root = Field(body)
    warnings = list(_workload(kind, root, old)) if kind.id in _TEMPLATES else []
    if kind.id in _WARNINGS:
        warnings += _WARNINGS[kind.id](root)
    if kind.id == "Ingress" and old is None:
        warnings += _ingress(root)
    return list(dict.fromkeys(warnings))


def _workload(kind: Kind, body: Field, old: Resource | None) -> Iterator[str]:
    if old is not None and (kind.id == "Pod" or body.get("spec") == old.body.get("spec")):
        return
    if (
        old is None
        and kind.id in _NAME_USES
        and (problems := dns_label.problems(body["metadata"]["name"].text))
    ):
        yield (
            f"metadata.name: this is used in {_NAME_USES[kind.id]}, which can result in surprising behavior; "
            f"a DNS label is recommended: [{' '.join(problems)}]"
        )
    template = body
    for name in _TEMPLATES[kind.id]:
        template = template[name]
    yield from pod_warnings(template)


def _stateful_set(body: Field) -> Iterator[str]:
    for claim in body["spec"]["volumeClaimTemplates"]:
        yield from claim_warnings(claim["spec"])
    if body["spec"]["revisionHistoryLimit"].number < 0:
        yield (
            "spec.revisionHistoryLimit: a negative value retains all historical revisions; "
            "a value >= 0 is recommended"
        )


def _range_warnings(field: Field) -> Iterator[str]:
    network, address = parse_cidr(field.text), parse_ip(field.text.partition("/")[0])
    if network and address and address != network.network_address:
        yield (
            f"{field.path}: CIDR value {quote(field.text)} is ambiguous in this context "
            f'(should be "{network}" or "{address}/{address.max_prefixlen}"?)'
        )


def _service(body: Field) -> Iterator[str]:
    spec = body["spec"]
    if TOPOLOGY_HINTS in body["metadata"]["annotations"]:
        yield (
            f"annotation {TOPOLOGY_HINTS} is deprecated, "
            "please use service.kubernetes.io/topology-mode instead"
        )
    if spec.get("clusterIP") == "None":
        for name in filter(spec.get, ("loadBalancerIP", "externalIPs")):
            yield f"spec.{name} is ignored for headless services"
        if spec.get("sessionAffinity") != "None":
            yield "spec.SessionAffinity is ignored for headless services"
    for address in (*spec["externalIPs"], spec["loadBalancerIP"]):
        yield from address_warnings(address)
    for item in spec["loadBalancerSourceRanges"]:
        yield from _range_warnings(item)
    if spec.get("type") == "ExternalName" and spec["externalIPs"]:
        yield 'spec.externalIPs is ignored when spec.type is "ExternalName"'
    if spec.get("type") != "ExternalName" and spec["externalName"]:
        yield 'spec.externalName is ignored when spec.type is not "ExternalName"'


def _endpoint_slice(body: Field) -> Iterator[str]:
    if body.get("addressType") == "FQDN":
        yield "spec.addressType: FQDN endpoints are deprecated"


def _ingress(body: Field) -> Iterator[str]:
    if INGRESS_CLASS_ANNOTATION in body["metadata"]["annotations"] and "ingressClassName" not in body["spec"]:
        yield (
            f"annotation {quote(INGRESS_CLASS_ANNOTATION)} is deprecated, "
            "please use 'spec.ingressClassName' instead"
        )


def _network_policy(body: Field) -> Iterator[str]:
    for direction, peers in (("ingress", "from"), ("egress", "to")):
        for block in (peer["ipBlock"] for rule in body["spec"][direction] for peer in rule[peers]):
            for field in (block["cidr"], *block["except"]):
                yield from _range_warnings(field)


def _storage_class_annotation(body: Field) -> Iterator[str]:
    if (annotation := body["metadata"]["annotations"].entry(STORAGE_CLASS_ANNOTATION)).is_set:
        yield f'{annotation.path}: deprecated since v1.8; use "storageClassName" attribute instead'


def _claim(body: Field) -> Iterator[str]:
    yield from _storage_class_annotation(body)
    yield from claim_warnings(body["spec"])


def _volume(body: Field) -> Iterator[str]:
    spec = body["spec"]
    yield from _storage_class_annotation(body)
    if spec.get("persistentVolumeReclaimPolicy") == "Recycle":
        yield (
            "spec.persistentVolumeReclaimPolicy: The Recycle reclaim policy is deprecated. "
            "Instead, the recommended approach is to use dynamic provisioning."
        )
    for term in spec["nodeAffinity"]["required"]["nodeSelectorTerms"]:
        yield from deprecated_label_warnings(expression["key"] for expression in term["matchExpressions"])
    yield from removed_driver_warnings(spec)


def _storage_class(body: Field) -> Iterator[str]:
    for term in body["allowedTopologies"]:
        keys = (expression["key"] for expression in term["matchLabelExpressions"])
        yield from deprecated_label_warnings(keys, named=False)


def _secret(body: Field) -> Iterator[str]:
    """Only the PEM framing is looked for; what it holds is not parsed."""
    if body.get("type") == "kubernetes.io/tls":
        for key, title in (("tls.crt", "certificate"), ("tls.key", "key")):
            if not _PEM_BLOCK.search(b64decode(body["data"].get(key, ""))):
                yield f"tls: failed to find any PEM data in {title} input"
                return


def _job(body: Field) -> Iterator[str]:
    spec = body["spec"]
    is_huge = spec["completions"].number > 10**5 and spec["parallelism"].number > 10**4
    if is_huge and spec.get("completionMode") == "Indexed":
        yield (
            "spec: In Indexed Jobs with a number of completions higher than 10^5 and a parallelism higher "
            "than 10^4, Kubernetes might not be able to track completedIndexes when a big number of "
            "indexes fail"
        )


def _service_account(body: Field) -> Iterator[str]:
    annotation = body["metadata"]["annotations"].entry("kubernetes.io/enforce-mountable-secrets")
    if annotation.is_set:
        yield (
            f"{annotation.path}: deprecated in v1.32+; "
            "prefer separate namespaces to isolate access to mounted secrets"
        )


_WARNINGS: dict[str, Callable[[Field], Iterable[str]]] = {
    "EndpointSlice": _endpoint_slice,
    "Job": _job,
    "NetworkPolicy": _network_policy,
    "PersistentVolume": _volume,
    "PersistentVolumeClaim": _claim,
    "Secret": _secret,
    "Service": _service,
    "ServiceAccount": _service_account,
    "StatefulSet": _stateful_set,
    "StorageClass": _storage_class,
}
