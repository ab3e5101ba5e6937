"""Reads a jq filter into a tree."""

import json
import re
from typing import Any, NamedTuple

from simulator.shell.errors import Failure, unsimulated_syntax
from simulator.shell.escapes import well_formed
from simulator.shell.limits import check_nesting

_TOKEN = re.compile(
    r"\s*+(\.?[A-Za-z_@$]\w*|[0-9]{1,18}(?:\.[0-9]+)?|\.\.|//=?|[-+*/|=!<>]=|.|\Z)", re.DOTALL | re.ASCII
)
_STRING_TEXT = re.compile(r'(?:[^"\\]++|\\[^(])*')
_LEVELS = ["|", ",", "//", "= |= += -= *= /= //=", "or", "and", "== != < <= > >=", "+ -", "* / %"]
_PRECEDENCE = {symbol: level for level, symbols in enumerate(_LEVELS, 1) for symbol in symbols.split()}
_UNSIMULATED = ("def", "foreach", "label")
_CONSTANTS = {"true": True, "false": False, "null": None}


class Node(NamedTuple):
    kind: str
    operands: tuple["Node", ...] = ()
    value: Any = None


IDENTITY = Node(".")


def literal(value: Any) -> Node:
    return Node("literal", value=value)


def parse_filter(source: str) -> Node:
    parser = Parser(source)
    node = parser.expression() if parser.token else IDENTITY
    if parser.token:
        raise parser.error()
    return node


class Parser:
    def __init__(self, source: str) -> None:
        self.source, self.end, self.token, self.depth = source, 0, "", 0
        self.advance()

    def advance(self) -> str:
        passed, found = self.token, _TOKEN.match(self.source, self.end)
        self.token, self.end = (found[1], found.end()) if found else ("", self.end)
        return passed

    def accept(self, token: str) -> bool:
        return self.token == token and bool(self.advance())

    def error(self) -> Failure:
        if self.token in _UNSIMULATED:
            return unsimulated_syntax(f"jq {self.token}")
        unexpected = f"'{self.token}'" if self.token else "end of file"
        return Failure(f"error: syntax error, unexpected {unexpected}\njq: 1 compile error", 3)

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.error()

    def closed_by(self, closer: str) -> Node:
        node = self.expression()
        self.expect(closer)
        return node

    def _deepen(self) -> None:
        self.depth += 1
        check_nesting(self.depth // 2)

    def expression(self, lowest: int = 1) -> Node:
        depth = self.depth
        left = self._term()
        if self.accept("as"):
            self._deepen()
            name = self._variable()
            self.expect("|")
            return Node("as", (left, self.expression()), name)
        while (level := _PRECEDENCE.get(self.token, 0)) >= lowest:
            self.depth = depth = depth + 1
            left = Node(self.advance(), (left, self.expression(level + 1)))
        return left

    def _variable(self) -> str:
        if self.token in ("[", "{"):
            raise unsimulated_syntax(f"jq as {self.token}")
        if not self.token.startswith("$"):
            raise self.error()
        return self.advance()

    def _term(self) -> Node:
        depth = self.depth
        self._deepen()
        node = self._primary()
        while self.token[:1] in (".", "[", "?"):
            self._deepen()
            node = self._suffix(node)
        self.depth = depth
        return node

    def _suffix(self, node: Node) -> Node:
        if self.token == "..":
            raise self.error()
        token = self.advance()
        if token == "?":
            return Node("?", (node,))
        if token == ".":
            return Node("index", (node, self._string())) if self.token == '"' else node
        if token != "[":
            return Node("index", (node, literal(token[1:])))
        if self.accept("]"):
            return Node("each", (node,))
        start = literal(None) if self.token == ":" else self.expression()
        if self.accept(":"):
            return Node("slice", (node, start, literal(None) if self.accept("]") else self.closed_by("]")))
        self.expect("]")
        return Node("index", (node, start))

    def _primary(self) -> Node:
        token = self.token
        if self.accept(".."):
            return Node("call", value="recurse")
        if token.startswith("."):
            return IDENTITY
        if token == '"':
            return self._string()
        if token in _UNSIMULATED or not re.match(r"[-({\[A-Za-z0-9_@$]", token):
            raise self.error()
        self.advance()
        match token:
            case "(":
                return self.closed_by(")")
            case "[":
                return literal([]) if self.accept("]") else Node("array", (self.closed_by("]"),))
            case "{":
                return self._object()
            case "-":
                return Node("-", (literal(0), self._term()))
            case "if":
                return self._if()
            case "reduce":
                return self._reduce()
            case "try":
                attempt = self._term()
                return Node("try", (attempt, self._term())) if self.accept("catch") else Node("?", (attempt,))
        if token[0].isdigit() or token in _CONSTANTS:
            return literal(
                _CONSTANTS[token] if token in _CONSTANTS else float(token) if "." in token else int(token)
            )
        arguments: list[Node] = []
        if self.accept("("):
            while not arguments or self.accept(";"):
                arguments.append(self.expression())
            self.expect(")")
        return Node("call", tuple(arguments), token)

    def _if(self) -> Node:
        self._deepen()
        condition, then = self.closed_by("then"), self.expression()
        if self.accept("elif"):
            return Node("if", (condition, then, self._if()))
        otherwise = self.expression() if self.accept("else") else IDENTITY
        self.expect("end")
        return Node("if", (condition, then, otherwise))

    def _reduce(self) -> Node:
        source = self._term()
        self.expect("as")
        name = self._variable()
        self.expect("(")
        return Node("reduce", (source, self.closed_by(";"), self.closed_by(")")), name)

    def _object(self) -> Node:
        members: list[Node] = []
        while not self.accept("}"):
            depth = self.depth
            name = self.token
            key = literal(self.advance()) if name.isidentifier() else self._primary()
            if self.accept(":"):
                value = self.expression(3)
            elif name.startswith("$"):
                key, value = literal(name[1:]), key
            else:
                value = Node("index", (IDENTITY, key))
            while self.accept("|"):
                self._deepen()
                value = Node("|", (value, self.expression(3)))
            members += [key, value]
            self.depth = depth
            if self.token != "}":
                self.expect(",")
        return Node("object", tuple(members))

    def _string(self) -> Node:
        """Text, with the filters of any `\\(...)` between."""
        pieces = []
        while found := _STRING_TEXT.match(self.source, self.end):
            try:
                pieces.append(literal(well_formed(json.loads(f'"{found[0]}"', strict=False))))
            except ValueError:
                raise self.error() from None
            is_interpolation = self.source.startswith("\\(", found.end())
            if not is_interpolation and not self.source.startswith('"', found.end()):
                break
            self.end = found.end() + 1 + is_interpolation
            self.advance()
            if not is_interpolation:
                return Node("string", tuple(pieces))
            pieces.append(self.expression())
            if self.token != ")":
                break
        raise self.error()
