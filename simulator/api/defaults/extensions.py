"""Defaults of the kinds that extend the API: definitions, webhooks, policies, flow control and devices."""

from simulator.api.custom_resources import default_definition, prepare_definition
from simulator.api.defaults.filling import fill, section
from simulator.api.defaults.kind_defaults import Defaults
from simulator.api.resource import Fields, dig


def default_webhooks(body: Fields) -> None:
    for webhook in body.get("webhooks", ()):
        fill(webhook, failurePolicy="Fail", timeoutSeconds=10)
        _default_matching(webhook)
        if (service := dig(webhook, "clientConfig", "service")) is not None:
            fill(service, port=443)


def default_mutating_webhooks(body: Fields) -> None:
    default_webhooks(body)
    for webhook in body.get("webhooks", ()):
        fill(webhook, reinvocationPolicy="Never")


def default_admission_policy(body: Fields) -> None:
    spec = section(body, "spec")
    fill(spec, failurePolicy="Fail")
    if "matchConstraints" in spec:
        _default_matching(spec["matchConstraints"])


def default_admission_policy_binding(body: Fields) -> None:
    if (matching := dig(body, "spec", "matchResources")) is not None:
        _default_matching(matching)


def _default_matching(matching: Fields) -> None:
    fill(matching, matchPolicy="Equivalent", namespaceSelector={}, objectSelector={})
    for name in ("rules", "resourceRules", "excludeResourceRules"):
        for rule in matching.get(name, ()):
            fill(rule, scope="*")


def default_flow_schema(body: Fields) -> None:
    spec = section(body, "spec")
    spec["matchingPrecedence"] = spec.get("matchingPrecedence") or 1000


def default_priority_level(body: Fields) -> None:
    if (limited := dig(body, "spec", "limited")) is not None:
        fill(limited, lendablePercent=0, nominalConcurrencyShares=30)
        if (queuing := dig(limited, "limitResponse", "queuing")) is not None:
            for name, value in (("handSize", 8), ("queueLengthLimit", 50), ("queues", 64)):
                queuing[name] = queuing.get(name) or value


def default_resource_claim(body: Fields) -> None:
    for request in dig(body, "spec", "devices", "requests", default=()):
        for option in (request["exactly"],) if "exactly" in request else request.get("firstAvailable", ()):
            fill(option, allocationMode="ExactCount")
            if option["allocationMode"] == "ExactCount":
                fill(option, count=1)


def default_resource_claim_template(body: Fields) -> None:
    default_resource_claim(section(body, "spec"))


DEFAULTS = [
    Defaults(["APIService", "CertificateSigningRequest"], initial_status={}),
    Defaults(["CustomResourceDefinition"], default_definition, prepare=prepare_definition),
    Defaults(["FlowSchema"], default_flow_schema, initial_status={}),
    Defaults(["MutatingWebhookConfiguration"], default_mutating_webhooks),
    Defaults(["PriorityLevelConfiguration"], default_priority_level, initial_status={}),
    Defaults(["ResourceClaim"], default_resource_claim, initial_status={}),
    Defaults(["ResourceClaimTemplate"], default_resource_claim_template),
    Defaults(["ValidatingAdmissionPolicy"], default_admission_policy, initial_status={}),
    Defaults(["ValidatingAdmissionPolicyBinding"], default_admission_policy_binding),
    Defaults(["ValidatingWebhookConfiguration"], default_webhooks),
]
