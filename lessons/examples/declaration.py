"""An example as its author declares it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from content.yaml_nodes import Node

FILE_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")


@dataclass(frozen=True)
class Example:
    name: str
    line: int
    files: Mapping[str, str]
    setup: str
    commands: str
    is_fresh: bool
    shows: tuple[str, ...]
    lacks: tuple[str, ...]
    fails: tuple[str, ...]


def parse_examples(source: str) -> list[Example]:
    return [_example(name, node) for name, node in Node.parse(source).items()]


def parse_files(files: Node) -> dict[str, str]:
    for name, file in files.items():
        if not FILE_NAME.fullmatch(name):
            raise file.error(_("“%s” is not a plain file name.") % name)
    return {name: file.text() + "\n" for name, file in files.items()}


def output_contains(output: str, text: str) -> bool:
    """Columns shift with the names in them, so any run of spaces matches any other."""
    return " ".join(text.split()) in " ".join(output.split())


def _example(name: str, node: Node) -> Example:
    node.expect("run", optional=("files", "setup", "fresh", "shows", "lacks", "fails"))
    if not re.fullmatch(r"[a-z0-9-]+", name):
        raise node.error(_("“%s” may hold only lower-case letters, digits and hyphens.") % name)
    return Example(
        name=name,
        line=node.line,
        files=parse_files(node["files"]),
        setup=node["setup"].text(),
        commands=node["run"].text(),
        is_fresh=node["fresh"].flag(),
        shows=node["shows"].texts(),
        lacks=node["lacks"].texts(),
        fails=node["fails"].texts(),
    )
