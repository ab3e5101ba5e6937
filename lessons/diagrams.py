"""Diagrams, drawn as lists: they reflow on a phone, follow the theme and read well aloud."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from content.markup.blocks import Block
from content.markup.renderer import Renderer
from content.problems import ContentError

MAX_DEPTH = 6
MAX_BOXES_ACROSS = 4
MESSAGE = re.compile(r"(?>(?P<sender>.+?) -> )(?P<receiver>.+?)(?:: |：)(?P<text>.+)")


@dataclass
class Box:
    label: str
    detail: str = ""
    is_highlighted: bool = False
    children: list["Box"] = field(default_factory=list)


@dataclass
class Step:
    arrow: str
    boxes: list[Box]


def render_diagram(block: Block, renderer: Renderer) -> str:
    if not block.argument or not block.text.strip():
        raise ContentError(_("A diagram needs a caption and at least one line."), block.line)
    context = {"caption": renderer.inline(block.argument), **DIAGRAMS[block.name](block, renderer)}
    return render_to_string(f"lessons/diagrams/{block.name.lstrip(':')}.html", context)


def _flow(block: Block, renderer: Renderer) -> dict[str, object]:
    steps: list[Step] = []
    arrow = ""
    lines = list(_numbered_lines(block))
    for number, line in lines:
        if not line.lstrip().startswith("->"):
            steps.append(Step(arrow, [_box(text, renderer) for text in line.split(" && ")]))
            arrow = ""
        elif steps and not arrow and number != lines[-1][0]:
            arrow = renderer.inline(line.lstrip()[2:].strip())
        else:
            raise ContentError(_("An arrow goes between two steps."), number)
    return {"steps": steps, "is_short": len(steps) <= MAX_BOXES_ACROSS}


def _boxes(block: Block, renderer: Renderer) -> dict[str, object]:
    root = Box("")
    ancestors = [(-1, root)]
    for number, line in _numbered_lines(block):
        indent = len(line) - len(line.lstrip())
        while ancestors[-1][0] >= indent:
            ancestors.pop()
        if len(ancestors) > MAX_DEPTH:
            raise ContentError(_("Boxes nest at most %d deep.") % MAX_DEPTH, number)
        box = _box(line, renderer)
        ancestors[-1][1].children.append(box)
        ancestors.append((indent, box))
    return {"boxes": root.children}


def _sequence(block: Block, renderer: Renderer) -> dict[str, object]:
    messages = []
    for number, line in _numbered_lines(block):
        match = MESSAGE.fullmatch(line)
        if not match:
            raise ContentError(_("Write a message as “From -> To: what happens”."), number)
        messages.append({part: renderer.inline(text.strip()) for part, text in match.groupdict().items()})
    return {"exchanges": messages}


def _box(text: str, renderer: Renderer) -> Box:
    text = text.strip()
    label, _bar, detail = text.removeprefix("!").partition(" | ")
    return Box(renderer.inline(label.strip()), renderer.inline(detail.strip()), text.startswith("!"))


def _numbered_lines(block: Block) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(block.lines, block.line + 1) if line.strip())


DIAGRAMS: dict[str, Callable[[Block, Renderer], dict[str, object]]] = {
    ":::flow": _flow,
    ":::boxes": _boxes,
    ":::sequence": _sequence,
}
