"""Proves a lab: its start fails, its solution passes, and each of its shortcuts fails."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from django.utils.translation import gettext as _

from labs.grading import grade
from labs.models import Lab
from labs.pages import render_lab
from labs.plan import Goal, parse_goals, parse_shortcuts
from lessons.catalogue import Catalogue
from lessons.examples.declaration import parse_files
from lessons.nodes import Node
from lessons.problems import ContentError, Problem, line_of
from sandbox.scripts import split_commands
from simulator import Cluster

T = TypeVar("T")
MAX_QUOTED_OUTPUT = 300


def lab_problems(lab: Lab, catalogue: Catalogue) -> list[Problem]:
    problems: list[Problem] = []

    def parsed(field: str, parse: Callable[[str], T]) -> T | None:
        try:
            return parse(getattr(lab, field))
        except ContentError as error:
            problems.append(Problem(error.message, error.line, field))
            return None

    files = parsed("files", lambda source: parse_files(Node.parse(source)))
    goals, shortcuts = parsed("goals", parse_goals), parsed("shortcuts", parse_shortcuts)
    if files is None or goals is None or shortcuts is None:
        return problems
    cluster = Cluster(files)
    problems += _run(cluster, lab.setup, "setup")
    if not problems:
        problems += _prove(lab, cluster.dump(), goals, shortcuts)
    return problems + catalogue.render([lab], render_lab)[0].problems


def _prove(lab: Lab, start: str, goals: Sequence[Goal], shortcuts: dict[str, Node]) -> Iterator[Problem]:
    if not any(grade(Cluster.load(start), goals)):
        yield Problem(_("The goals are met before the learner has done anything."), field="goals")

    solved = Cluster.load(start)
    yield from _run(solved, lab.solution, "solution")
    for goal, failure in zip(goals, grade(solved, goals), strict=True):
        if failure:
            step, result = failure
            values = {
                "command": step.command,
                "output": (result.stdout + result.stderr).strip()[:MAX_QUOTED_OUTPUT],
            }
            yield Problem(
                _("The solution misses this goal. “%(command)s” gives: %(output)s") % values,
                goal.line,
                "goals",
            )

    for name, commands in shortcuts.items():
        cheated = Cluster.load(start)
        # A shortcut that does not even run would prove nothing.
        for problem in _run(cheated, commands.text(), "shortcuts"):
            yield Problem(problem.message, commands.line, "shortcuts")
        if not any(grade(cheated, goals)):
            yield Problem(_("The shortcut “%s” meets every goal.") % name, commands.line, "shortcuts")


def _run(cluster: Cluster, script: str, field: str) -> Iterator[Problem]:
    for command in split_commands(script):
        if (result := cluster.run(command)).exit_code:
            first_line = command.partition("\n")[0]
            values = {
                "command": first_line,
                "error": result.stderr.strip()[:MAX_QUOTED_OUTPUT] or ", ".join(map(str, result.notes)),
            }
            yield Problem(_("“%(command)s” fails: %(error)s") % values, line_of(first_line, script), field)
