"""A lab's goals and shortcuts, read from their YAML."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from lessons.examples.declaration import holds
from lessons.nodes import Node
from simulator import Result


@dataclass(frozen=True)
class Step:
    """A command that must succeed, or with `fails` must not, and what its output must be."""

    command: str
    equals: str | None
    shows: tuple[str, ...]
    lacks: tuple[str, ...]
    fails: bool

    def accepts(self, result: Result) -> bool:
        output = result.stdout + result.stderr
        return (
            bool(result.exit_code) == self.fails
            and (self.equals is None or result.stdout.split() == self.equals.split())
            and all(holds(output, text) for text in self.shows)
            and not any(holds(output, text) for text in self.lacks)
        )


@dataclass(frozen=True)
class Goal:
    texts: dict[str, str]
    line: int
    steps: list[Step]


def parse_goals(source: str) -> list[Goal]:
    return [_goal(node) for node in Node.parse(source).elements()]


def parse_shortcuts(source: str) -> dict[str, Node]:
    """The commands of each, by its name."""
    return dict(Node.parse(source).items())


def _goal(node: Node) -> Goal:
    node.expect("goal", "check")
    return Goal(
        node["goal"].translations("text"), node.line, [_step(step) for step in node["check"].elements()]
    )


def _step(node: Node) -> Step:
    keys = dict(node.expect("run", optional=("is", "shows", "lacks", "fails")).items())
    if node["fails"].flag() and not (node["shows"] or node["is"]):
        # Or a command that fails for any other reason, such as a deleted Pod, would pass.
        raise node.error(_("Say with “shows” how this command should fail."))
    equals = node["is"].text() if "is" in keys else None
    return Step(
        node["run"].text(), equals, node["shows"].texts(), node["lacks"].texts(), node["fails"].flag()
    )
