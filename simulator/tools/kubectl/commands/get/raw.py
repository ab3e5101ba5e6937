"""kubectl get --raw."""

from urllib.parse import parse_qsl

from simulator.api.go import go_json
from simulator.api.rest.paths import UnsimulatedPath, read_path
from simulator.engine import reason
from simulator.tools.kubectl.errors import NotSimulated
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.targets import Target, fetch


def get_raw(invocation: Invocation, url: str) -> str:
    path, _, query = url.partition("?")
    parameters = dict(parse_qsl(query, keep_blank_values=True))
    # The query selects as the flags of an ordinary `get` do.
    invocation.flags["selector"] = parameters.pop("labelSelector", "")
    invocation.flags["field-selector"] = parameters.pop("fieldSelector", "")
    unsimulated = NotSimulated(reason("not-simulated.command", name=f"kubectl get --raw {url}"))
    if parameters:
        raise unsimulated
    try:
        answer = read_path(
            invocation.client, path, lambda kind, namespace: fetch(invocation, Target(kind, namespace))
        )
    except UnsimulatedPath:
        raise unsimulated from None
    return answer if isinstance(answer, str) else go_json(answer) + "\n"
