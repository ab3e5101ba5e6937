"""kubectl create ingress."""

from typing import NamedTuple

import re2

from simulator.api.resource import Fields
from simulator.tools.kubectl.arguments import number_or_name
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.generating import generator
from simulator.tools.kubectl.invocation import Invocation

_RULE = re2.compile(r"([\w*.-]*)(/.*)=([\w-]+:[\w-]+)(,tls(?:=([^,]+))?)?")


class Rule(NamedTuple):
    host: str
    path: str
    backend: str
    has_tls: bool
    secret: str


@generator(
    "ingress",
    "Create an Ingress.",
    kind="Ingress",
    failure="failed to create ingress: ",
    usage="--rule=HOST/PATH=SERVICE:PORT[,tls[=SECRET]]",
    aliases=["ing"],
    flags=[
        Flag("rule", "HOST/PATH=SERVICE:PORT[,tls=SECRET]. A path that ends in * is a prefix.", "repeated"),
        Flag("class", "The IngressClass."),
        Flag("default-backend", "The SERVICE:PORT for the requests that no rule matches."),
        Flag("annotation", "An annotation as KEY=VALUE. May be repeated.", "repeated"),
    ],
    examples=["kubectl create ingress web --class=nginx --rule='example.com/*=web:80'"],
)
def ingress(invocation: Invocation, _name: str) -> Fields:
    flags = invocation.flags
    default = flags["default-backend"]
    if not default and not flags["rule"]:
        raise KubectlError(
            "not enough information provided: every ingress has to either specify a default-backend "
            "(which catches all traffic) or a list of rules (which catch specific paths)"
        )
    rules = [_parse_rule(text) for text in flags["rule"]]
    if default and default.count(":") != 1:
        raise KubectlError("default-backend should be in format servicename:serviceport")
    spec = {
        "ingressClassName": flags["class"] or None,
        "defaultBackend": _backend(default) if default else None,
        "rules": _by_host(rules),
        "tls": _by_secret(rules),
    }
    return {"metadata": {"annotations": dict(map(_parse_annotation, flags["annotation"]))}, "spec": spec}


def _parse_rule(text: str) -> Rule:
    if not (match := _RULE.match(text)):
        raise KubectlError(
            f"rule {text} is invalid and should be in format host/path=svcname:svcport[,tls[=secret]]"
        )
    host, path, backend, tls, secret = match.groups()
    return Rule(host, path, backend, bool(tls), secret or "")


def _parse_annotation(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise KubectlError(f"annotation {text} is invalid and should be in format key=[value]")
    return key, value


def _by_host(rules: list[Rule]) -> list[Fields]:
    paths: dict[str, list[Fields]] = {}
    for rule in rules:
        path_type = "Prefix" if rule.path.endswith("*") else "Exact"
        path = {"path": rule.path.removesuffix("*"), "pathType": path_type, "backend": _backend(rule.backend)}
        paths.setdefault(rule.host, []).append(path)
    return [{"host": host, "http": {"paths": its_paths}} for host, its_paths in paths.items()]


def _by_secret(rules: list[Rule]) -> list[Fields]:
    """A host is listed once, under the first secret named for it."""
    secret_of: dict[str, str] = {}
    for rule in rules:
        if rule.has_tls:
            secret_of.setdefault(rule.host, rule.secret)
    hosts: dict[str, list[str]] = {}
    for host, secret in secret_of.items():
        hosts.setdefault(secret, []).extend(filter(None, [host]))
    return [{"hosts": its_hosts, "secretName": secret} for secret, its_hosts in hosts.items()]


def _backend(text: str) -> Fields:
    name, typed_port = text.split(":")
    port = number_or_name(typed_port)
    return {"service": {"name": name, "port": {"number" if isinstance(port, int) else "name": port}}}
