"""Splits a text into its Markdown and its directives. What a directive does is up to the text's own app."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from content.problems import ContentError

DIRECTIVE = re.compile(r"(?P<colons>:::?)\s*(?P<name>[a-z]+)(?:\s+(?P<argument>.*))?")
FENCE = re.compile(r"\s*(`{3,}+|~{3,}+)[^`]*")


@dataclass
class Block:
    """A `::line` or `:::container` directive, named with its colons. Plain Markdown has no name."""

    line: int
    name: str = ""
    argument: str = ""
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def is_container(self) -> bool:
        return self.name.startswith(":::")


def split_blocks(source: str) -> list[Block]:
    blocks = [Block(1)]
    for number, (line, is_code) in enumerate(_mark_code(source), start=1):
        current = blocks[-1]
        if is_code or not line.startswith("::"):
            current.lines.append(line)
        elif line.rstrip() == ":::" and current.is_container:
            blocks.append(Block(number + 1))
        elif current.is_container:
            raise ContentError(_("Close “%s” with “:::” first.") % current.name, number)
        elif match := DIRECTIVE.fullmatch(line.rstrip()):
            blocks.append(Block(number, match["colons"] + match["name"], match["argument"] or ""))
            if not blocks[-1].is_container:
                blocks.append(Block(number + 1))
        else:
            raise ContentError(_("“%s” opens and closes nothing.") % line, number)

    if blocks[-1].is_container:
        raise ContentError(_("Close “%s” with “:::” first.") % blocks[-1].name, blocks[-1].line)
    return [block for block in blocks if block.name or block.text.strip()]


def _mark_code(source: str) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is inside fenced code, where colons mean nothing."""
    fence = ""
    for line in source.split("\n"):
        if not fence and (match := FENCE.fullmatch(line)):
            fence = match[1]
        elif line.strip() == fence:
            fence = ""
        yield line, bool(fence)
