"""Runs examples on the simulator, and judges whether each did what it declares."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypedDict

from django.utils.translation import gettext as _

from lessons.examples.declaration import Example, output_contains
from sandbox.creating import SCRIPT_STEPS
from simulator import Cluster, Output, Reason
from simulator.files import FileError
from simulator.terminal import split_commands


class Script(TypedDict):
    files: list[tuple[str, str]]
    commands: str


@dataclass(frozen=True)
class Exchange:
    """One command, and the simulator's reply."""

    command: str
    output: list[Output]
    failed: bool
    notes: tuple[Reason, ...] = ()

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.output)

    def streams(self) -> list[tuple[bool, str]]:
        """The output in the order that it was written, and whether each stretch went to standard error."""
        stretches = groupby(self.output, key=lambda part: part.is_error)
        return [(is_error, "".join(part.text for part in parts)) for is_error, parts in stretches]


@dataclass(frozen=True)
class Run:
    example: Example
    setup: list[Exchange]
    exchanges: list[Exchange]

    def faults(self) -> Iterator[str]:
        """Each way in which the example did not do what it declares."""
        example = self.example
        output = "".join(exchange.text for exchange in self.exchanges)
        failures = [exchange for exchange in self.exchanges if exchange.failed]
        surprises = [exchange for exchange in self.setup if exchange.failed]
        surprises += [
            each for each in failures if not any(output_contains(each.text, text) for text in example.fails)
        ]
        for exchange in surprises:
            details = {"command": exchange.command.partition("\n")[0], "error": exchange.text.strip()}
            yield _("“%(command)s” failed: %(error)s") % details
        if surprises:
            return
        for text in example.fails:
            if not any(output_contains(exchange.text, text) for exchange in failures):
                yield _("No command failed with “%s”.") % text
        for text in example.shows:
            if not output_contains(output, text):
                yield _("The output does not show “%s”.") % text
        for text in example.lacks:
            if output_contains(output, text):
                yield _("The output shows “%s”, and should not.") % text


@dataclass
class StepBudget:
    """The work that is left for a lesson's examples together."""

    steps: int


def run_examples(examples: Sequence[Example], *, is_limited: bool = True) -> list[Run]:
    """Each example continues on the cluster that the one before left, unless it asks for a fresh one."""
    runs = []
    cluster = None
    budget = StepBudget(SCRIPT_STEPS)
    for example in examples:
        if not is_limited:
            budget = StepBudget(2 * SCRIPT_STEPS)  # For its setup, and for its commands.
        if cluster is None or example.is_fresh:
            cluster = Cluster()
        setup = [*_write_files(cluster, example), *_run(cluster, example.setup, budget)]
        runs.append(Run(example, setup, _run(cluster, example.commands, budget)))
    return runs


def leading_up_to(name: str, examples: Sequence[Example]) -> list[Example]:
    """The named example, after those that built its cluster. Empty if there is no such example."""
    chain: list[Example] = []
    for example in examples:
        chain = [example] if example.is_fresh else [*chain, example]
        if example.name == name:
            return chain
    return []


def as_script(chain: Sequence[Example]) -> Script:
    """The files and commands that repeat these examples on a fresh cluster, such as a sandbox."""
    files: dict[str, str] = {}
    commands = []
    for example in chain:
        commands += [_heredoc(name, text) for name, text in example.files.items() if name in files]
        commands += [example.setup, example.commands]
        files |= {name: text for name, text in example.files.items() if name not in files}
    return Script(files=list(files.items()), commands="\n".join(filter(None, commands)))


def _run(cluster: Cluster, script: str, budget: StepBudget) -> list[Exchange]:
    exchanges: list[Exchange] = []
    for command in split_commands(script):
        if budget.steps < 0:
            refusal = _("The commands before this one were too much work, so the rest did not run.")
            return [*exchanges, Exchange(command, [Output(cluster.now, True, refusal)], failed=True)]
        result = cluster.run(command)
        budget.steps -= result.steps
        exchanges.append(Exchange(command, result.output, result.exit_code != 0, tuple(result.notes)))
    return exchanges


def _write_files(cluster: Cluster, example: Example) -> Iterator[Exchange]:
    """Yields a failure for each file that cannot be written."""
    for name, text in example.files.items():
        try:
            cluster.write_file(name, text)
        except FileError as error:
            yield Exchange(name, [Output(cluster.now, True, str(error))], failed=True)


def _heredoc(name: str, text: str) -> str:
    terminator = "EOF"
    while terminator in text:
        terminator += "_"
    return f"cat > {shlex.quote(name)} <<'{terminator}'\n{text}{terminator}"
