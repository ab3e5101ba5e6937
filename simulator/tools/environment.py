"""All that a tool is given of the cluster."""

from collections.abc import Callable
from typing import NamedTuple

from simulator.api.authentication import Credentials
from simulator.api.client import Client
from simulator.problems import Problem


class ToolEnvironment(NamedTuple):
    """`connect` signs in to the API server under a tool's name. `problems` are marked in the editor."""

    connect: Callable[[str, Credentials], Client]
    problems: list[Problem]
