"""kubectl describe."""

from simulator.api.errors import ApiError
from simulator.api.resource import Resource
from simulator.engine.budget import check_budget
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.common_flags import ALL_NAMESPACES, CHUNK_SIZE, FILES, SELECTOR
from simulator.tools.kubectl.describe.description import describe
from simulator.tools.kubectl.describe.lookup import Lookup
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.targets import Target, fetch, find_targets


@command(
    "describe",
    "Show an object in detail, with its recent events. The start of a name is enough.",
    usage="(TYPE [NAME_PREFIX | -l LABEL] | TYPE/NAME | -f FILENAME)",
    flags=[
        *FILES,
        ALL_NAMESPACES,
        SELECTOR,
        CHUNK_SIZE,
        Flag("show-events", "Include the events about each object.", "bool", default=True),
    ],
    examples=["kubectl describe pod web", "kubectl describe nodes", "kubectl describe pods -l app=web"],
    completes=["*"],
)
def describe_objects(invocation: Invocation) -> None:
    if not (invocation.args or invocation.names_files):
        raise KubectlError(
            "You must specify the type of resource to describe. "
            'Use "kubectl api-resources" for a complete list of supported resources.'
        )
    resources = []
    for target in find_targets(invocation, names_optional=True):
        with invocation.continuing():
            resources += _fetch_or_complete(invocation, target)
    lookup = Lookup(invocation.client)
    for position, resource in enumerate(resources):
        check_budget(invocation.engine, 1)
        text = describe(resource, lookup, shows_events=invocation.flags["show-events"])
        invocation.out(f"\n\n{text}" if position else text)
    if not resources and not invocation.has_failed:
        invocation.say_none_found(invocation.searched_namespace)


def _fetch_or_complete(invocation: Invocation, target: Target) -> list[Resource]:
    """In `TYPE NAME`, a name that no object has is taken as the start of one."""
    try:
        return fetch(invocation, target)
    except ApiError as error:
        if error.reason == "NotFound" and len(invocation.args) == 2 and "/" not in invocation.args[0]:
            candidates = fetch(invocation, target._replace(name=""))
            if matches := [resource for resource in candidates if resource.name.startswith(target.name)]:
                return matches
        raise
