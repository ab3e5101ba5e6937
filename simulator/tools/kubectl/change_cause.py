"""The deprecated --record, which notes the command line on each object that it changes."""

from simulator.api.durations import format_duration
from simulator.api.go import plain
from simulator.api.resource import Fields, Resource
from simulator.api.workloads import with_metadata
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation

CHANGE_CAUSE = "kubernetes.io/change-cause"
RECORD = Flag("record", type="bool", deprecation="--record will be removed in the future")


def recording(invocation: Invocation, body: Fields) -> Fields:
    """`body`, with the annotation if it was asked for."""
    if not invocation.flags.get("record"):
        return body
    return with_metadata(body, "annotations", {CHANGE_CAUSE: _command_line(invocation)})


def record_afterwards(invocation: Invocation, resource: Resource) -> None:
    """For commands that send no whole object, and so annotate it in a request of its own."""
    if invocation.flags["record"]:
        invocation.client.patch(resource.key, recording(invocation, {"metadata": {}}), "merge")


def _command_line(invocation: Invocation) -> str:
    words = [invocation.command.name, *invocation.args]
    for name in invocation.given:
        value, flag = invocation.flags[name], invocation.command.spellings[f"--{name}"]
        if flag and flag.type == "duration":
            value = format_duration(value)
        words += (f"--{name}={plain(item)}" for item in (value if isinstance(value, list) else [value]))
    return " ".join(words)
