"""The commands that ask the cluster about itself: api-resources, api-versions, version and cluster-info."""

from operator import attrgetter

from simulator.api.address import API_URL
from simulator.api.go import go_json, plain
from simulator.api.kinds import BUILT_IN, Kind
from simulator.api.resource import Fields, Resource
from simulator.api.rest.discovery import api_resource, api_resource_list
from simulator.api.version import BUILD, RELEASE, SERVER_VERSION
from simulator.api.yaml import dump_yaml
from simulator.tools.kubectl.command import command, unsimulated_commands
from simulator.tools.kubectl.common_flags import NO_HEADERS
from simulator.tools.kubectl.errors import KubectlError, UsageError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import format_rows, unknown_format

# kubectl comes from the same build as the server, and was finished a little earlier.
CLIENT_VERSION = RELEASE | BUILD | {"buildDate": "2025-12-11T01:14:52Z"}
KUSTOMIZE_VERSION = "v5.7.1"
RESOURCE_FORMATS = ("json", "name", "wide", "yaml")
_SORT_KEYS = {"": ("group", "plural"), "name": ("plural",), "kind": ("name", "plural")}

unsimulated_commands("cluster-info dump")


@command(
    "api-resources",
    "List the types of object that the cluster knows, with their short names and API versions.",
    flags=[
        NO_HEADERS,
        Flag("api-group", "Only the types in this API group."),
        Flag("cached", type="bool"),
        Flag("categories", "Only the types in these categories, such as all.", "list"),
        Flag(
            "namespaced",
            "Only the types that live in a namespace or, if false, that do not.",
            "bool",
            default=True,
        ),
        Flag("output", "The format to print: wide, name, yaml or json.", short="o", choices=RESOURCE_FORMATS),
        Flag("sort-by", "Sort by name or by kind.", choices=("kind", "name")),
        Flag("verbs", "Only the types that allow all these verbs.", "list"),
    ],
    examples=["kubectl api-resources --namespaced=false", "kubectl api-resources --api-group=apps -o wide"],
)
def api_resources(invocation: Invocation) -> None:
    flags, output = invocation.flags, invocation.flags["output"]
    _refuse_arguments(invocation)
    if output and output not in RESOURCE_FORMATS:
        raise unknown_format(output, RESOURCE_FORMATS)
    if flags["sort-by"] not in _SORT_KEYS:
        raise KubectlError("--sort-by accepts only name or kind")
    wanted = (kind for kind in invocation.client.kinds if _is_wanted(invocation, kind))
    kinds = sorted(wanted, key=attrgetter(*_SORT_KEYS[flags["sort-by"]]))
    if output == "name":
        invocation.out("".join(f"{kind.resource}\n" for kind in kinds))
    elif output in ("json", "yaml"):
        listed = api_resource_list(
            "", [api_resource(it, group=it.group, version=it.versions[0]) for it in kinds]
        )
        invocation.out(dump_yaml(listed) if output == "yaml" else go_json(listed, indent=4) + "\n")
    else:
        headings = ["NAME", "SHORTNAMES", "APIVERSION", "NAMESPACED", "KIND", "VERBS", "CATEGORIES"]
        width = len(headings) if output == "wide" else headings.index("VERBS")
        invocation.out(format_rows(invocation, headings[:width], [_resource_row(it)[:width] for it in kinds]))


def _is_wanted(invocation: Invocation, kind: Kind) -> bool:
    flags, given = invocation.flags, invocation.given
    return (
        ("api-group" not in given or kind.group == flags["api-group"])
        and ("namespaced" not in given or kind.namespaced == flags["namespaced"])
        and set(flags["verbs"]) <= set(kind.verbs)
        and set(flags["categories"]) <= set(kind.categories)
    )


def _resource_row(kind: Kind) -> list[str]:
    identity = [kind.plural, ",".join(kind.short_names), kind.api_version, plain(kind.namespaced), kind.name]
    return [*identity, ",".join(kind.verbs), ",".join(kind.categories)]


def _refuse_arguments(invocation: Invocation) -> None:
    if invocation.args:
        raise UsageError(f"unexpected arguments: {plain(invocation.args)}")


@command("api-versions", "List the values that apiVersion can have.")
def api_versions(invocation: Invocation) -> None:
    _refuse_arguments(invocation)
    versions = {kind.group_version(version) for kind in invocation.client.kinds for version in kind.versions}
    invocation.out("".join(f"{version}\n" for version in sorted(versions)))


@command(
    "version",
    "Print the versions of kubectl and of the cluster.",
    flags=[
        Flag("client", "Leave the cluster out.", "bool"),
        Flag("output", "The format to print: yaml or json.", short="o", choices=("json", "yaml")),
    ],
)
def version(invocation: Invocation) -> None:
    output = invocation.flags["output"]
    if invocation.args:
        raise KubectlError(f"extra arguments: {plain(invocation.args)}")
    if output not in ("", "json", "yaml"):
        raise KubectlError("--output must be 'yaml' or 'json'")
    versions: Fields = {"clientVersion": CLIENT_VERSION, "kustomizeVersion": KUSTOMIZE_VERSION}
    with invocation.continuing():
        # Making the client signs in, which may fail.
        if not invocation.flags["client"] and invocation.client:
            versions["serverVersion"] = SERVER_VERSION
    if output:
        invocation.out((dump_yaml(versions) if output == "yaml" else go_json(versions, indent=2)) + "\n")
        return
    invocation.out(
        f"Client Version: {CLIENT_VERSION['gitVersion']}\nKustomize Version: {KUSTOMIZE_VERSION}\n"
    )
    if "serverVersion" in versions:
        invocation.out(f"Server Version: {SERVER_VERSION['gitVersion']}\n")


@command("cluster-info", "Print the addresses of the control plane and of the cluster's own services.")
def cluster_info(invocation: Invocation) -> None:
    with invocation.continuing():
        services = invocation.client.list(
            BUILT_IN["Service"],
            invocation.flags["namespace"] or "kube-system",
            labels="kubernetes.io/cluster-service=true",
        )
        invocation.out(
            f"Kubernetes control plane is running at {API_URL}\n" + "".join(map(_address, services))
        )
    invocation.out("\nTo further debug and diagnose cluster problems, use 'kubectl cluster-info dump'.\n")


def _address(service: Resource) -> str:
    port = next((port.get("name") for port in service.spec.get("ports", ())), None)
    path = f"api/v1/namespaces/{service.namespace}/services/{service.name}{f':{port}' if port else ''}/proxy"
    return f"{service.labels.get('kubernetes.io/name', service.name)} is running at {API_URL}/{path}\n"
