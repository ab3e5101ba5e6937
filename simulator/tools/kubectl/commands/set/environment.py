"""kubectl set env."""

import base64
import re
from collections.abc import Callable, Iterator, Sequence

from simulator.api.go import quote
from simulator.api.resource import Fields, Resource, deep_copy
from simulator.engine import Key, reason
from simulator.tools.kubectl.arguments import check_variable_name, is_change, split_changes
from simulator.tools.kubectl.changing import CHANGING, objects_to_change, require_objects
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.commands.set.pod_specs import (
    CONTAINERS,
    WORKLOADS,
    change_pod_specs,
    containers_matching,
    object_error,
    pod_spec_of,
)
from simulator.tools.kubectl.errors import KubectlError, NotSimulated
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.targets import find_one

KEY_REFERENCES = {"ConfigMap": "configMapKeyRef", "Secret": "secretKeyRef"}


@command(
    "set env",
    "Change or list the environment variables of containers.",
    usage="(TYPE/NAME | -f FILENAME) KEY=VALUE... KEY-...",
    flags=[
        Flag("env", "A variable as KEY=VALUE, or - to read them from standard input.", "repeated", short="e"),
        Flag("from", "Add a variable for each key of configmap/NAME or secret/NAME."),
        Flag("keys", "With --from, only these keys.", "list"),
        Flag("prefix", "Start the name of each new variable with this."),
        Flag("overwrite", "Allow a variable that has a value to be given another.", "bool", default=True),
        Flag("list", "Print the variables, and change nothing.", "bool"),
        Flag("resolve", "With --list, print the values that come from ConfigMaps and Secrets.", "bool"),
        CONTAINERS,
        *CHANGING,
    ],
    examples=[
        "kubectl set env deployment/web MODE=dev",
        "kubectl set env deployment/web --from=configmap/settings",
    ],
    completes=WORKLOADS,
)
def set_environment(invocation: Invocation) -> None:
    flags = invocation.flags
    try:
        names, changes = split_changes([arg for arg in invocation.args if arg != "-"], "environment")
    except KubectlError:
        typed = " ".join(invocation.args)
        raise KubectlError(f"all resources must be specified before environment changes: {typed}") from None
    require_objects(invocation, names)
    if flags["list"] and flags["output"]:
        raise KubectlError("--list and --output may not be specified together")
    if flags["keys"] and not flags["from"]:
        raise KubectlError("when specifying --keys, a configmap or secret must be provided with --from")

    given, removed = _parse(
        invocation, [*flags["env"], *changes, *(arg for arg in invocation.args if arg == "-")]
    )
    added = [{**item, "name": flags["prefix"] + item["name"]} for item in [*given, *_imported(invocation)]]

    def change(resource: Resource, spec: Fields) -> None:
        for container in _containers(invocation, resource, spec):
            current = container.pop("env", [])
            if not flags["overwrite"]:
                _refuse_overwrites(invocation, resource, current, added)
            if updated := _updated(current, added, removed):
                container["env"] = updated

    if flags["list"]:
        _list(invocation, names, change)
        return
    failure = "failed to patch env update to pod template: "
    change_pod_specs(invocation, names, change, outcome="env updated", failure=failure)


def _parse(invocation: Invocation, changes: Sequence[str]) -> tuple[list[Fields], list[str]]:
    """The variables to set, and the names of those to remove."""
    added, removed = [], []
    for change in _with_stdin(invocation, changes):
        name, equals, value = change.partition("=")
        if equals:
            check_variable_name(name)
            added.append({"name": name, "value": value} if value else {"name": name})
        elif is_change(change):
            removed.append(change[:-1])
        else:
            raise KubectlError(f"unknown environment variable: {change}")
    if any(variable["name"] in removed for variable in added):
        raise KubectlError("can not both modify and remove the same environment variable in the same command")
    return added, removed


def _with_stdin(invocation: Invocation, changes: Sequence[str]) -> Iterator[str]:
    for change in changes:
        if change == "-":
            lines = (line.partition("#")[0] for line in invocation.read_stdin().splitlines())
            yield from (line for line in lines if "=" in line)
        else:
            yield change


def _imported(invocation: Invocation) -> Iterator[Fields]:
    if not invocation.flags["from"]:
        return
    typed, wanted = invocation.flags["from"], invocation.flags["keys"]
    source = find_one(invocation, typed, default_type=typed)
    if source.kind not in KEY_REFERENCES:
        raise KubectlError("unsupported resource specified in --from")
    for key in sorted(source.body.get("data", {})):
        if not wanted or key in wanted:
            name = re.sub("[^a-zA-Z0-9_]", "_", key).upper()
            if name != key:
                invocation.warn(f"key {key} transferred to {name}")
            yield {
                "name": name,
                "valueFrom": {KEY_REFERENCES[source.kind]: {"key": key, "name": source.name}},
            }


def _containers(invocation: Invocation, resource: Resource, spec: Fields) -> list[Fields]:
    pattern = invocation.flags["containers"]
    if not (containers := containers_matching(spec, pattern)):
        invocation.warn(
            f"{resource.kind}/{resource.name} does not have any containers matching {quote(pattern)}"
        )
    return containers


def _refuse_overwrites(
    invocation: Invocation, resource: Resource, current: list[Fields], added: list[Fields]
) -> None:
    values = {variable["name"]: variable.get("value", "") for variable in current}
    for variable in added:
        name, value = variable["name"], variable.get("value", "")
        if values.get(name, value) != value:
            problem = f"'{name}' already has a value ({values[name]}), and --overwrite is false"
            raise object_error(invocation, resource, problem)


def _updated(current: list[Fields], added: list[Fields], removed: list[str]) -> list[Fields]:
    """A variable that gets a new value keeps its place, since later ones may refer to it."""
    by_name = {variable["name"]: variable for variable in [*current, *added]}
    by_name.update((variable["name"], variable) for variable in reversed(added))  # The first one given wins.
    return [variable for name, variable in by_name.items() if name not in removed]


def _list(invocation: Invocation, names: Sequence[str], change: Callable[[Resource, Fields], None]) -> None:
    """As they would be after `change`, which is not saved."""
    for resource in objects_to_change(invocation, names):
        with invocation.continuing():
            spec = deep_copy(pod_spec_of(invocation, resource))
            change(resource, spec)
            for container in _containers(invocation, resource, spec):
                invocation.out(f"# {resource.kind} {resource.name}, container {container['name']}\n")
                for variable in container.get("env", ()):
                    invocation.out(_listed(invocation, resource, variable) + "\n")


def _listed(invocation: Invocation, resource: Resource, variable: Fields) -> str:
    name, source = variable["name"], variable.get("valueFrom")
    if not source:
        return f"{name}={variable.get('value', '')}"
    for kind, field in KEY_REFERENCES.items():
        if reference := source.get(field):
            holder = Key(kind, resource.namespace or invocation.namespace, reference.get("name", ""))
            if invocation.flags["resolve"]:
                return f"{name}={_value_in(invocation.client.get(holder), reference['key'])}"
            return f"# {name} from {kind.lower()} {holder.name}, key {reference['key']}"
    if invocation.flags["resolve"]:
        raise NotSimulated(reason("not-simulated.flag", name="--resolve"))
    if reference := source.get("fieldRef"):
        return f"# {name} from field path {reference['fieldPath']}"
    reference = source.get("resourceFieldRef", {})
    container = f" in {reference['containerName']}" if "containerName" in reference else ""
    return f"# {name} from resource field {reference.get('resource', '')}{container}"


def _value_in(holder: Resource, key: str) -> str:
    if (value := holder.body.get("data", {}).get(key)) is None:
        noun = "secret" if holder.kind == "Secret" else "config map"
        raise KubectlError(f"key {key} not found in {noun} {holder.name}")
    return base64.b64decode(value).decode(errors="replace") if holder.kind == "Secret" else str(value)
