"""From a JSONPath template to its steps."""

import re
from typing import Any, NamedTuple

from simulator.api.go_values import unquote

NESTING_LIMIT = 20
_FIELD = re.compile(r"(?:\\.?|[^ \t\r\n.,\[\]$@{}\\]++)*", re.DOTALL)
_WORD = re.compile(r"[^ \t\r\n.,\[\]$@{}]*")
_NUMBER = re.compile(r"[-+]?[0-9.]*")
_QUOTED = re.compile(r""""(?:\\.|[^"\\\n]++)*"|'(?:\\.|[^'\\\n]++)*'""")
_FILTER = re.compile(r"""\[\?\(((?:"(?:\\.|[^"\\]++)*"|'(?:\\.|[^'\\]++)*'|[^)"'\n]++)*)\)""")
_COMPARISON = re.compile(r"([^!<>=]++)([!<>=]++)(.+)")
_KEY = re.compile(r"'([^']*)'")
_SLICE = re.compile(r"(-?[0-9]{0,18})(?::(-?[0-9]{0,18}))?(?::(-?[0-9]{0,18}))?")


class JsonPathError(Exception):
    """A template that cannot be read, or that does not fit the object."""


class Step(NamedTuple):
    """`action` is one of constant, word, field, wildcard, descend, index, slice, union and filter."""

    action: str
    operand: Any = None


Steps = list[Step]


def parse(template: str) -> list[Steps]:
    """One list of steps for each `{action}`, and for each stretch of text between them."""
    parts, position = [], 0
    while position < len(template):
        if template[position] == "{":
            steps, position = _parse_action(template, position + 1, 0)
        else:
            end = template.find("{", position)
            end = len(template) if end < 0 else end
            steps, position = [Step("constant", template[position:end])], end
        parts.append(steps)
    return parts


def _parse_part(text: str, depth: int) -> Steps:
    if depth >= NESTING_LIMIT:
        raise JsonPathError("nested too deeply")
    return _parse_action(f"{text}}}", 0, depth + 1)[0]


def _parse_action(text: str, position: int, depth: int) -> tuple[Steps, int]:
    steps: Steps = []
    while (character := text[position : position + 1]) != "}":
        if character in ("", "\r", "\n"):
            raise JsonPathError("unclosed action")
        if character in " \t@$":
            position += 1
        elif text.startswith("..", position):
            if steps and steps[-1].action == "descend":
                raise JsonPathError("invalid multiple recursive descent")
            steps.append(Step("descend"))
            # The second dot also starts the name that follows.
            position += 1 if text[position + 2 : position + 3].replace("_", "a").isalnum() else 2
        elif text.startswith("[?(", position):
            position = _parse_filter(text, position, steps, depth)
        elif character == "[":
            position = _parse_brackets(text, position, steps, depth)
        else:
            step, position = _parse_simple(text, position)
            steps.append(step)
    return steps, position + 1


def _parse_simple(text: str, position: int) -> tuple[Step, int]:
    character = text[position]
    if character == "." and (match := _FIELD.match(text, position + 1)):
        return Step("wildcard") if match[0] == "*" else Step("field", match[0].replace("\\", "")), match.end()
    if character in "\"'":
        if not (match := _QUOTED.match(text, position)):
            raise JsonPathError("unterminated quoted string")
        try:
            return Step("constant", unquote(match[0])), match.end()
        except ValueError:
            raise JsonPathError(f"unquote string {match[0]} error invalid syntax") from None
    if character in "+-0123456789" and (match := _NUMBER.match(text, position)):
        try:
            return Step("constant", float(match[0]) if "." in match[0] else int(match[0])), match.end()
        except ValueError:
            raise JsonPathError(f"cannot parse number {match[0]}") from None
    if (character.isalnum() or character == "_") and (match := _WORD.match(text, position)):
        is_boolean = match[0] in ("true", "false")
        return Step("constant", match[0] == "true") if is_boolean else Step("word", match[0]), match.end()
    raise JsonPathError(f"unrecognized character in action: U+{ord(character):04X} '{character}'")


def _parse_filter(text: str, position: int, steps: Steps, depth: int) -> int:
    if not (match := _FILTER.match(text, position)):
        raise JsonPathError("unterminated filter")
    if not text.startswith("]", match.end()):
        raise JsonPathError("unclosed array expect ]")
    comparison = _COMPARISON.fullmatch(match[1])
    left, operator, right = comparison.groups() if comparison else (match[1], "exists", "")
    steps.append(Step("filter", (_parse_part(left, depth), operator, _parse_part(right, depth))))
    return match.end() + 1


def _parse_brackets(text: str, position: int, steps: Steps, depth: int) -> int:
    if (end := text.find("]", position)) < 0:
        raise JsonPathError("unterminated array")
    inside = text[position + 1 : end]
    if "," in inside:
        steps.append(
            Step("union", [_parse_part(f"[{part.strip(' ')}]", depth) for part in inside.split(",")])
        )
    elif key := _KEY.fullmatch(inside):
        steps += _parse_part(f".{key[1]}", depth)
    elif bounds := _SLICE.fullmatch(":" if inside == "*" else inside):
        if "-" in bounds.groups():
            raise JsonPathError("array index - is not a number")
        start, stop, stride = (int(bound) if bound else None for bound in bounds.groups())
        steps.append(
            Step("index", start or 0) if bounds[2] is None else Step("slice", (start or 0, stop, stride))
        )
    else:
        raise JsonPathError(f"invalid array index {inside}")
    return end + 1
