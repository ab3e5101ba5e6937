"""Defaults of Pods and Pod templates."""

from fractions import Fraction

from simulator.api.conditions import new_condition
from simulator.api.defaults.filling import fill, round_amounts, section
from simulator.api.defaults.kind_defaults import Defaults
from simulator.api.defaults.storage import default_volume_source
from simulator.api.image_reference import parse_image
from simulator.api.pods import (
    CONTAINER_LISTS,
    PREFERRED,
    REQUIRED,
    all_containers,
    containers_with_ephemeral,
    is_sidecar,
    qos_class,
    total_resources,
)
from simulator.api.quantity import format_quantity
from simulator.api.resource import Fields, Resource, dig

APP_ARMOR_ANNOTATION = "container.apparmor.security.beta.kubernetes.io/"
_PROBES = ("livenessProbe", "readinessProbe", "startupProbe")


def default_pod(body: Fields) -> None:
    """A Pod gets a few defaults that a template does not, so that templates stay as they were written."""
    spec = section(body, "spec")
    _default_pod_spec(spec)
    spec.setdefault("enableServiceLinks", True)
    for container in all_containers(spec):
        resources = container["resources"]
        if limits := resources.get("limits"):
            resources["requests"] = limits | resources.get("requests", {})
        if spec.get("hostNetwork"):
            for port in container.get("ports", ()):
                if port.get("containerPort"):
                    port.setdefault("hostPort", port["containerPort"])
    if limits := dig(spec, "resources", "limits"):
        requests = {name: limits[name] for name in ("cpu", "memory") if name in limits}
        if requests := requests | containers_requests(spec) | spec["resources"].get("requests", {}):
            spec["resources"]["requests"] = requests


def containers_requests(spec: Fields) -> dict[str, str]:
    """The CPU and memory that the containers need together, in the units that they use."""
    totals = total_resources(
        {name: spec.get(name, ()) for name in ("containers", "initContainers")}, "requests"
    )
    return {
        name: format_quantity(Fraction(totals[name], 1000), like=amount)
        for container in reversed(all_containers(spec))
        for name, amount in dig(container, "resources", "requests", default={}).items()
        if name in ("cpu", "memory")
    }


def default_template(owner: Fields) -> None:
    template = section(owner, "template")
    section(template, "metadata")
    _default_pod_spec(section(template, "spec"))


def _default_pod_spec(spec: Fields) -> None:
    fill(
        spec,
        dnsPolicy="ClusterFirst",
        restartPolicy="Always",
        schedulerName="default-scheduler",
        securityContext={},
        terminationGracePeriodSeconds=30,
    )
    spec["containers"] = spec.get("containers") or []
    if account := spec.get("serviceAccountName") or spec.get("serviceAccount"):
        spec["serviceAccount"] = spec["serviceAccountName"] = account
    for container in containers_with_ephemeral(spec):
        _default_container(container)
    _drop_disabled_fields(spec)
    for volume in spec.get("volumes", ()):
        default_volume_source(volume)
    round_amounts(spec, "overhead")
    if "resources" in spec:
        round_amounts(spec["resources"], "limits", "requests")


def _default_container(container: Fields) -> None:
    fill(container, terminationMessagePath="/dev/termination-log", terminationMessagePolicy="File")
    if not container.get("imagePullPolicy"):
        container["imagePullPolicy"] = _pull_policy(container.get("image", ""))
    round_amounts(section(container, "resources"), "limits", "requests")
    for port in container.get("ports", ()):
        fill(port, protocol="TCP")
    for variable in container.get("env", ()):
        if (field := dig(variable, "valueFrom", "fieldRef")) is not None:
            fill(field, apiVersion="v1")
    for name in _PROBES:
        if name in container:
            probe = container[name]
            fill(probe, timeoutSeconds=1, periodSeconds=10, successThreshold=1, failureThreshold=3)
            _default_handler(probe)
    if "lifecycle" in container:
        container["lifecycle"].pop("stopSignal", None)  # Alpha, and off.
        for handler in container["lifecycle"].values():
            _default_handler(handler)


def _default_handler(handler: Fields) -> None:
    if "httpGet" in handler:
        fill(handler["httpGet"], path="/", scheme="HTTP")
    if "grpc" in handler:
        fill(handler["grpc"], service="")


def _pull_policy(image: str) -> str:
    """`latest`, written or implied, may mean another image tomorrow, so it is always pulled."""
    reference = parse_image(image)
    return "Always" if reference and reference.tag == "latest" else "IfNotPresent"


def _drop_disabled_fields(spec: Fields) -> None:
    """The server silently drops the fields of features that are off by default."""
    spec.pop("hostnameOverride", None)
    for volume in spec.get("volumes", ()):
        for source in dig(volume, "projected", "sources", default=()):
            source.pop("clusterTrustBundle", None)
            source.pop("podCertificate", None)
    images = {volume.get("name") for volume in spec.get("volumes", ()) if "image" in volume}
    if images:
        _drop_named(spec, "volumes", images)
    for name in CONTAINER_LISTS:
        for container in spec.get(name, ()):
            container.pop("restartPolicyRules", None)
            if name == "containers" or (name == "initContainers" and not is_sidecar(container)):
                container.pop("restartPolicy", None)
            for variable in container.get("env", ()):
                variable.get("valueFrom", {}).pop("fileKeyRef", None)
            if images:
                _drop_named(container, "volumeMounts", images)


def _drop_named(fields: Fields, member: str, names: set[str]) -> None:
    if kept := [item for item in fields.pop(member, ()) if item.get("name") not in names]:
        fields[member] = kept


def prepare_pod(body: Fields, old: Resource | None) -> None:
    spec, metadata = body["spec"], body["metadata"]
    if spec["terminationGracePeriodSeconds"] < 0:
        spec["terminationGracePeriodSeconds"] = 1
    if old is not None:
        return

    body["status"] = {"phase": "Pending", "qosClass": qos_class(spec)}
    if spec.get("schedulingGates"):
        message = "Scheduling is blocked due to non-empty scheduling gates"
        gated = new_condition("PodScheduled", False, "SchedulingGated", message) | {
            "lastProbeTime": None,
            "lastTransitionTime": metadata.get("creationTimestamp"),
        }
        body["status"]["conditions"] = [gated]
    if "affinity" in spec or "topologySpreadConstraints" in spec:
        for term in (*_pod_affinity_terms(spec), *spec.get("topologySpreadConstraints", ())):
            _select_own_labels(term, metadata.get("labels") or {})
    if "annotations" in metadata:
        _copy_app_armor_annotations(metadata["annotations"], spec)


def _pod_affinity_terms(spec: Fields) -> list[Fields]:
    terms: list[Fields] = []
    for name in ("podAffinity", "podAntiAffinity"):
        affinity = dig(spec, "affinity", name, default={})
        terms += affinity.get(REQUIRED, ())
        for weighted in affinity.get(PREFERRED, ()):
            terms.append(weighted.get("podAffinityTerm", {}))
    return terms


def _select_own_labels(term: Fields, labels: dict[str, str]) -> None:
    """`matchLabelKeys` names labels of the Pod itself, whose values join the selector."""
    if "labelSelector" not in term:
        return
    for name, operator in (("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn")):
        for key in term.get(name, ()):
            if key in labels:
                expression = {"key": key, "operator": operator, "values": [labels[key]]}
                term["labelSelector"].setdefault("matchExpressions", []).append(expression)


def app_armor_profile(annotation: str) -> Fields | None:
    """The `appArmorProfile` that means the same as the value of the older annotation."""
    if annotation.startswith("localhost/"):
        return {"type": "Localhost", "localhostProfile": annotation.removeprefix("localhost/")}
    profile_type = {"runtime/default": "RuntimeDefault", "unconfined": "Unconfined"}.get(annotation)
    return {"type": profile_type} if profile_type else None


def _copy_app_armor_annotations(annotations: dict[str, str], spec: Fields) -> None:
    for container in all_containers(spec):
        profile = app_armor_profile(annotations.get(APP_ARMOR_ANNOTATION + container.get("name", ""), ""))
        if profile and profile != spec["securityContext"].get("appArmorProfile"):
            section(container, "securityContext").setdefault("appArmorProfile", profile)


DEFAULTS = [Defaults(["Pod"], default_pod, prepare=prepare_pod), Defaults(["PodTemplate"], default_template)]
