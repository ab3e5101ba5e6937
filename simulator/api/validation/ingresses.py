"""Rules for Ingresses and IngressClasses."""

from simulator.api.resource import Resource
from simulator.api.validation.addresses import parse_ip
from simulator.api.validation.field import Errors, Field
from simulator.api.validation.formats import (
    dns_label,
    dns_subdomain,
    domain_prefixed_path,
    path_segment,
    port_name,
    service_name,
    wildcard_subdomain,
)
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.rules import (
    each,
    immutable,
    members,
    one_of,
    optional,
    port_number,
    required,
    unless_empty,
)
from simulator.engine import reason

INGRESS_CLASS_ANNOTATION = "kubernetes.io/ingress.class"
_PATH_TYPES = ("Exact", "ImplementationSpecific", "Prefix")
_typed_reference = members(
    apiGroup=optional(dns_subdomain), kind=required(path_segment), name=required(path_segment)
)


def _host(host: Field) -> Errors:
    return wildcard_subdomain(host) if "*" in host.text else dns_subdomain(host)


def _backend(backend: Field) -> Errors:
    if "resource" in backend and "service" in backend:
        yield backend.invalid("cannot set both resource and service backends", "")
    elif "resource" in backend:
        yield from _typed_reference(backend["resource"])
    elif "service" in backend:
        yield from required(service_name)(backend["service"]["name"])
        name, number = backend["service"]["port"]["name"], backend["service"]["port"]["number"]
        if name and number:
            yield backend.invalid("cannot set both port name & port number", "")
        elif name or number:
            yield from port_name(name) if name else port_number(number)
        else:
            yield backend.required("port name or number is required")
    else:
        yield backend.invalid("resource or service backend is required", "")


def _http_path(item: Field) -> Errors:
    path, path_type = item["path"], item["pathType"]
    if not path_type.is_set:
        yield path_type.required("pathType must be specified", hint=reason("hint.path-type-missing"))
        return
    is_strict = path_type.value in ("Exact", "Prefix")
    if path_type.value not in _PATH_TYPES:
        yield path_type.unsupported(_PATH_TYPES)
    elif (path or is_strict) and not path.text.startswith("/"):
        yield path.invalid("must be an absolute path", path.text)
    if is_strict:
        for sequence in filter(path.text.__contains__, ("//", "/./", "/../", "%2f", "%2F")):
            yield path.invalid(f"must not contain '{sequence}'")
        for suffix in filter(path.text.endswith, ("/..", "/.")):
            yield path.invalid(f"cannot end with '{suffix}'")
    yield from _backend(item["backend"])


def _ingress_rule(rule: Field) -> Errors:
    if host := rule["host"]:
        if parse_ip(host.text):
            yield host.invalid("must be a DNS name, not an IP address")
        yield from _host(host)
    if "http" in rule:
        yield from required(each(_http_path))(rule["http"]["paths"])


def validate_ingress(body: Field) -> Errors:
    spec = body["spec"]
    if not spec["rules"] and "defaultBackend" not in spec:
        yield spec.invalid("either `defaultBackend` or `rules` must be specified", None)
    yield from members(
        defaultBackend=optional(_backend),
        rules=each(_ingress_rule),
        tls=each(members(hosts=each(_host), secretName=unless_empty(dns_subdomain))),
        ingressClassName=optional(dns_subdomain),
    )(spec)


def validate_new_ingress(body: Field) -> Errors:
    annotation = body["annotations"].holding(body["metadata"].get("annotations"))[INGRESS_CLASS_ANNOTATION]
    if annotation.is_set and body["spec"].get("ingressClassName", annotation.value) != annotation.value:
        yield annotation.invalid("must match `ingressClassName` when both are specified")


def validate_ingress_class(body: Field) -> Errors:
    controller, parameters = body["spec"]["controller"], body["spec"]["parameters"]
    if len(controller) > 250:
        yield controller.too_long(250)
    yield from domain_prefixed_path(controller)
    if not parameters.is_set:
        return
    yield from _typed_reference(parameters)
    scope, namespace = parameters["scope"], parameters["namespace"]
    yield from one_of("Cluster", "Namespace")(scope)
    if scope.value == "Namespace":
        yield from (
            dns_label(namespace)
            if namespace.is_set
            else [namespace.required("`parameters.scope` is set to 'Namespace'")]
        )
    elif scope.value == "Cluster" and namespace.is_set:
        yield namespace.forbidden("`parameters.scope` is set to 'Cluster'")


def validate_ingress_class_update(body: Field, old: Resource) -> Errors:
    return immutable(body["spec"]["controller"], old.spec.get("controller"))


RULES = [
    Rules(["Ingress"], validate_ingress, on_create=validate_new_ingress),
    Rules(["IngressClass"], validate_ingress_class, validate_ingress_class_update),
]
