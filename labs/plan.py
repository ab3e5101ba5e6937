"""A lab's goals, when they are checked, and the scripts that prove it, read from their YAML."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from django.utils.translation import gettext as _

from content.yaml_nodes import Node
from lessons.examples.declaration import output_contains
from simulator import Result

MAX_WAIT_SECONDS = 7200
# Time for whatever the learner's last command began, unless the lab asks for more.
DEFAULT_MOMENTS = (45,)
MAX_MOMENTS = 5


@dataclass(frozen=True)
class Step:
    """A command that must succeed, or with `fails` must not, and what its output must be."""

    command: str
    equals: str | None
    shows: tuple[str, ...]
    lacks: tuple[str, ...]
    fails: bool
    # Its output must be what it was when the lab began.
    unchanged: bool
    # It must hold at some moment of so many seconds, or at all of them.
    within: int
    throughout: int

    def expecting(self, result: Result) -> Self:
        return replace(self, equals=result.stdout)

    def accepts(self, result: Result) -> bool:
        output = result.stdout + result.stderr
        return (
            bool(result.exit_code) == self.fails
            and (self.equals is None or result.stdout.split() == self.equals.split())
            and all(output_contains(output, text) for text in self.shows)
            and not any(output_contains(output, text) for text in self.lacks)
        )


@dataclass(frozen=True)
class Goal:
    texts: dict[str, str]
    line: int
    steps: list[Step]


def parse_goals(source: str) -> list[Goal]:
    return [_goal(node) for node in Node.parse(source).elements()]


def parse_moments(source: str) -> Sequence[int]:
    """The seconds after which a check looks at the cluster, in order."""
    node = Node.parse(source)
    moments = sorted(_seconds(each) for each in node.elements())
    if len(moments) > MAX_MOMENTS:
        raise node.error(_("Give at most %d moments.") % MAX_MOMENTS)
    return moments or DEFAULT_MOMENTS


def parse_scripts(source: str) -> dict[str, Node]:
    """The commands of each script, by its name."""
    scripts = dict(Node.parse(source).items())
    for script in scripts.values():
        script.text()  # Refuses a list or a map.
    return scripts


def _goal(node: Node) -> Goal:
    node.expect("goal", "check")
    return Goal(
        node["goal"].translations("text"), node.line, [_step(step) for step in node["check"].elements()]
    )


def _step(node: Node) -> Step:
    optional = ("is", "shows", "lacks", "fails", "unchanged", "within", "throughout")
    keys = dict(node.expect("run", optional=optional).items())
    if node["fails"].flag() and not (node["shows"] or node["is"]):
        # Otherwise a command that fails for another reason, such as a deleted Pod, would pass.
        raise node.error(_("Say with “shows” how this command should fail."))
    for one, other in (("is", "unchanged"), ("within", "throughout")):
        if one in keys and other in keys:
            raise node.error(_("Give “%(one)s” or “%(other)s”, not both.") % {"one": one, "other": other})
    return Step(
        command=node["run"].text(),
        equals=node["is"].text() if "is" in keys else None,
        shows=node["shows"].texts(),
        lacks=node["lacks"].texts(),
        fails=node["fails"].flag(),
        unchanged=node["unchanged"].flag(),
        within=_seconds(node["within"]),
        throughout=_seconds(node["throughout"]),
    )


def _seconds(node: Node) -> int:
    seconds = node.number() if node else 0
    if seconds > MAX_WAIT_SECONDS:
        raise node.error(_("Give at most %d seconds.") % MAX_WAIT_SECONDS)
    return seconds
