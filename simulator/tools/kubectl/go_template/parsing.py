"""From a Go template to a tree of text and actions."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from simulator.api.go import quote
from simulator.api.go_values import unquote
from simulator.engine import reason
from simulator.tools.kubectl.errors import NotSimulated
from simulator.tools.kubectl.go_template.functions import FUNCTIONS

NESTING_LIMIT = 30
_TOKEN = re.compile(
    r"\s*+(?:(-?\}\})|/\*.*?\*/|"
    r"""("(?:\\.|[^"\\\n]++)*"|`[^`]*+`|:=|[|(,=]|\)(?:\.\w++)*|-?[0-9]{1,18}(?:\.[0-9]++)?|[$.\w]++))""",
    re.DOTALL,
)
_NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]+)?")
_CONSTANTS = {"true": True, "false": False, "nil": None}
_UNSIMULATED = {"block", "break", "call", "continue", "define", "html", "js", "slice", "template", "urlquery"}


class TemplateError(Exception):
    def __str__(self) -> str:
        return f"template: output:1: {self.args[0]}"


class Term(NamedTuple):
    """`sort` is constant, function, variable (as `.` is) or pipeline. `fields` are read from its value."""

    sort: str
    value: Any
    fields: tuple[str, ...] = ()


class Pipeline(NamedTuple):
    """Each command is given the result of the one before. The last result goes into `variables`."""

    commands: list[list[Term]]
    variables: list[str]
    declares: bool


class Action(NamedTuple):
    """`keyword` is if, range or with, or empty for one that prints."""

    keyword: str
    pipeline: Pipeline
    body: "list[str | Action]"
    otherwise: "list[str | Action]"


def parse(template: str) -> list[str | Action]:
    nodes, closing = _parse_block(_lex(template), 0)
    if closing:
        raise TemplateError(f"unexpected {{{{{closing[0]}}}}}")
    return nodes


def _lex(template: str) -> Iterator[str | list[str]]:
    """Text, and the tokens of each action. `{{- ` and ` -}}` trim the space beside them."""
    position, trims = 0, False
    while (start := template.find("{{", position)) >= 0:
        text = template[position:start].lstrip() if trims else template[position:start]
        trims_before = template[start + 2 : start + 4].rstrip() == "-"
        yield text.rstrip() if trims_before else text
        position, tokens = start + 2 + trims_before, []
        while (token := _TOKEN.match(template, position)) and not token[1]:
            tokens.append(token[2])
            position = token.end()
        if not token:
            raise TemplateError(
                "unexpected character in command" if "}}" in template[position:] else "unclosed action"
            )
        position, trims = token.end(), token[1].startswith("-")
        if tokens != [None]:
            yield list(filter(None, tokens))
    yield template[position:].lstrip() if trims else template[position:]


def _parse_block(items: Iterator[str | list[str]], depth: int) -> tuple[list[str | Action], list[str]]:
    """The nodes, and the tokens of the `else` or `end` that follows them."""
    nodes: list[str | Action] = []
    for item in items:
        if isinstance(item, str):
            nodes.append(item)
        elif item[:1] in (["else"], ["end"]):
            return nodes, item
        else:
            nodes.append(_parse_action(item, items, depth + 1))
    return nodes, []


def _parse_action(tokens: list[str], items: Iterator[str | list[str]], depth: int) -> Action:
    keyword = tokens[0] if tokens[:1] in (["if"], ["range"], ["with"]) else ""
    remaining = tokens[bool(keyword) :][::-1]
    pipeline = _parse_pipeline(remaining, depth)
    if remaining:
        raise TemplateError("unexpected right paren")
    if not keyword:
        return Action("", pipeline, [], [])
    body, closing = _parse_block(items, depth)
    if closing[:2] in (["else", "if"], ["else", "with"]):
        return Action(keyword, pipeline, body, [_parse_action(closing[1:], items, depth + 1)])
    otherwise, closing = _parse_block(items, depth) if closing == ["else"] else ([], closing)
    if closing != ["end"]:
        raise TemplateError("expected end; found {{else}}" if closing else "unexpected EOF")
    return Action(keyword, pipeline, body, otherwise)


def _parse_pipeline(tokens: list[str], depth: int) -> Pipeline:
    """Takes tokens from the end of the list, up to a closing parenthesis."""
    if depth > NESTING_LIMIT:
        raise TemplateError("nested too deeply")
    variables, separator = [], ","
    while separator == "," and len(tokens) > 1 and tokens[-1][0] == "$" and tokens[-2] in (",", ":=", "="):
        variables.append(tokens.pop())
        separator = tokens.pop()
    commands: list[list[Term]] = [[]]
    while tokens and not tokens[-1].startswith(")"):
        if (token := tokens.pop()) == "|":
            commands.append([])
        elif token == "(":
            inner = _parse_pipeline(tokens, depth + 1)
            if not tokens:
                raise TemplateError("unclosed left paren")
            commands[-1].append(Term("pipeline", inner, tuple(tokens.pop().split(".")[1:])))
        else:
            commands[-1].append(_parse_term(token))
    if not all(commands):
        raise TemplateError("missing value for command")
    return Pipeline(commands, variables, separator != "=")


def _parse_term(token: str) -> Term:
    if token[0] in '"`':
        try:
            return Term("constant", unquote(token))
        except ValueError as error:
            raise TemplateError(str(error)) from None
    if number := _NUMBER.fullmatch(token):
        return Term("constant", float(token) if number[1] else int(token))
    if token in _CONSTANTS:
        return Term("constant", _CONSTANTS[token])
    if token[0] in ".$":
        variable, *fields = token.split(".")
        return Term("variable", variable or ".", tuple(filter(None, fields)))
    if token in _UNSIMULATED:
        raise NotSimulated(reason("not-simulated.syntax", name=f"{{{{{token}}}}}"))
    if token not in FUNCTIONS:
        raise TemplateError(f"function {quote(token)} not defined")
    return Term("function", token)
