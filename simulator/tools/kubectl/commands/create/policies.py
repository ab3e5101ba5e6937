"""kubectl create namespace, and the objects that share a cluster out: quota, pdb and priorityclass."""

import re

from simulator.api.resource import Fields
from simulator.tools.kubectl.arguments import number_or_name, parse_resource_list, parse_selector_fields
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.generating import generator
from simulator.tools.kubectl.invocation import Invocation

_BUDGET_FIELDS = {"min-available": "minAvailable", "max-unavailable": "maxUnavailable"}


@generator(
    "namespace",
    "Create a namespace.",
    kind="Namespace",
    aliases=["ns"],
    examples=["kubectl create namespace dev"],
)
def namespace(_invocation: Invocation, _name: str) -> Fields:
    return {}


@generator(
    "quota",
    "Create a ResourceQuota.",
    kind="ResourceQuota",
    failure="failed to create quota: ",
    aliases=["resourcequota"],
    flags=[
        Flag("hard", "The limits, as resource=quantity with commas between."),
        Flag("scopes", "Count only the objects in all of these scopes, such as BestEffort."),
    ],
    examples=["kubectl create quota team --hard=pods=10,requests.cpu=2"],
)
def quota(invocation: Invocation, _name: str) -> Fields:
    hard = parse_resource_list(invocation.flags["hard"])
    scopes = invocation.flags["scopes"].split(",") if invocation.flags["scopes"] else []
    if not all(scopes):
        raise KubectlError('invalid resource quota scope ""')
    return {"spec": {"hard": hard, "scopes": scopes}}


@generator(
    "poddisruptionbudget",
    "Create a PodDisruptionBudget.",
    kind="PodDisruptionBudget",
    failure="failed to create poddisruptionbudgets: ",
    usage="--selector=SELECTOR (--min-available=N | --max-unavailable=N)",
    aliases=["pdb"],
    flags=[
        Flag("selector", "The labels of the Pods to protect."),
        Flag("min-available", "The number or percentage of them that must stay available."),
        Flag("max-unavailable", "The number or percentage of them that may be unavailable."),
    ],
    examples=["kubectl create pdb web --selector=app=web --min-available=2"],
)
def disruption_budget(invocation: Invocation, _name: str) -> Fields:
    flags = invocation.flags
    if not flags["selector"]:
        raise KubectlError("a selector must be specified")
    given = [name for name in _BUDGET_FIELDS if flags[name]]
    if not given:
        raise KubectlError("one of min-available or max-unavailable must be specified")
    if len(given) > 1:
        raise KubectlError("min-available and max-unavailable cannot be both specified")
    (bound,) = given
    if not re.fullmatch("[0-9]+%?", flags[bound]):
        raise KubectlError(f"invalid format specified for {bound}")
    selector = parse_selector_fields(flags["selector"])
    return {"spec": {"selector": selector, _BUDGET_FIELDS[bound]: number_or_name(flags[bound])}}


@generator(
    "priorityclass",
    "Create a PriorityClass.",
    kind="PriorityClass",
    failure="failed to create priorityclass: ",
    usage="--value=VALUE",
    aliases=["pc"],
    flags=[
        Flag("value", "The priority of its Pods. Higher ones are scheduled first.", "int"),
        Flag("global-default", "Give it to the Pods that name no class.", "bool"),
        Flag("description", "When people should use it."),
        Flag("preemption-policy", "PreemptLowerPriority or Never.", default="PreemptLowerPriority"),
    ],
    examples=["kubectl create priorityclass urgent --value=1000"],
)
def priority_class(invocation: Invocation, _name: str) -> Fields:
    flags = invocation.flags
    return {
        "value": flags["value"],
        "globalDefault": flags["global-default"],
        "description": flags["description"],
        "preemptionPolicy": flags["preemption-policy"],
    }
