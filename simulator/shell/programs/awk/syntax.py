"""Reads an awk program into a tree."""

import re
from functools import lru_cache
from typing import NamedTuple

from simulator.shell.errors import Failure, unsimulated_syntax
from simulator.shell.escapes import unescape
from simulator.shell.limits import check_nesting

_SPACE = re.compile(r"(?:[ \t]+|\\\n|#[^\n]*)*")
_REGEX = re.compile(r"/(?:\\.|[^\\/\n]++)*/")
_TOKEN = re.compile(
    r'"(?:\\.|[^\\"\n]++)*"|[0-9]+\.?[0-9]*(?:e[-+]?[0-9]+)?|\.[0-9]+|\w+|\+\+|--|&&|\|\||!~|>>|[-+*/%^<>=!]=|.|\Z',
    re.DOTALL | re.ASCII,
)
_LEVELS = ["= += -= *= /= %= ^=", "?", "||", "&&", "in", "~ !~", "== != < <= > >="]
_LEVELS += ["concatenate", "+ -", "* / %"]
_PRECEDENCE = {symbol: level for level, symbols in enumerate(_LEVELS, 1) for symbol in symbols.split()}
_UNARY = len(_LEVELS) + 1
_PRECEDENCE["^"] = _UNARY + 1
_STATEMENTS = ("print", "printf", "next", "exit", "break", "continue", "delete")
_KEYWORDS = ("BEGIN", "END", "if", "else", "while", "for", "in", *_STATEMENTS)
_UNSIMULATED = ("function", "getline", "do", "system", "close", "rand", "srand", "gensub", "strftime")
_FUNCTIONS = (
    "length", "substr", "index", "split", "sub", "gsub", "match", "sprintf", "tolower", "toupper",
    "int", "sqrt",
)  # fmt: skip


class Node(NamedTuple):
    kind: str
    operands: tuple["Node", ...] = ()
    text: str = ""


class Rule(NamedTuple):
    """No pattern selects every line, and two select a range."""

    when: str
    patterns: tuple[Node, ...]
    action: Node


NOTHING, ONE = Node("block"), Node("number", text="1")
RECORD = Node("field", (Node("number", text="0"),))


@lru_cache(maxsize=64)
def parse_program(source: str) -> list[Rule]:
    return Parser(source).rules()


class Parser:
    def __init__(self, source: str) -> None:
        self.source, self.start, self.end, self.token, self.depth = source, 0, 0, "", 0
        # Within `print`, a bare `>` redirects.
        self.is_printing = False
        self.advance()

    def advance(self) -> str:
        passed = self.token
        space = _SPACE.match(self.source, self.end)
        self.start = space.end() if space else self.end
        found = _TOKEN.match(self.source, self.start)
        self.token, self.end = (found[0], found.end()) if found else ("", self.end)
        if self.token in _UNSIMULATED:
            raise unsimulated_syntax(f"awk {self.token}")
        return passed

    def accept(self, *tokens: str) -> str:
        return self.advance() if self.token in tokens else ""

    def skip(self, *tokens: str) -> None:
        while self.accept(*tokens):
            pass

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.error()

    def error(self) -> Failure:
        return Failure(f"syntax error at or near {self.token or 'end of line'}", 2)

    def rules(self) -> list[Rule]:
        rules = []
        self.skip("\n", ";")
        while self.token:
            when = self.accept("BEGIN", "END")
            patterns = () if when or self.token == "{" else self.expressions()
            rules.append(
                Rule(when, patterns, self.statement() if when or self.token == "{" else Node("print"))
            )
            self.skip("\n", ";")
        return rules

    def statement(self) -> Node:
        self.depth += 1
        check_nesting(self.depth)
        self.skip("\n")
        node = self._compound_statement() or self._simple_statement()
        self.depth -= 1
        return node

    def _compound_statement(self) -> Node | None:
        if self.accept("{"):
            statements = []
            self.skip("\n", ";")
            while not self.accept("}"):
                statements.append(self.statement())
                self.skip("\n", ";")
            return Node("block", tuple(statements))
        if not (keyword := self.accept("if", "while", "for")):
            return None
        self.expect("(")
        first = NOTHING if self.token == ";" else self.expression()
        if keyword == "for" and self.accept(";"):
            condition = ONE if self.token == ";" else self.expression()
            self.expect(";")
            step = NOTHING if self.token == ")" else self.expression()
            self.expect(")")
            return Node("block", (first, Node("while", (condition, self.statement(), step))))
        self.expect(")")
        if keyword == "for" and first.kind != "in":
            raise self.error()
        body = self.statement()
        self.skip("\n", ";")
        otherwise = self.statement() if keyword == "if" and self.accept("else") else NOTHING
        return Node(keyword, (first, body, otherwise))

    def _simple_statement(self) -> Node:
        keyword = self.accept(*_STATEMENTS)
        self.is_printing = keyword.startswith("print")
        operands = () if self.token in ("", ";", "\n", "}", ">") else self.expressions()
        self.is_printing = False
        if self.token in (">", ">>", "|"):
            raise unsimulated_syntax(f"awk {keyword} {self.token}")
        if self.token not in ("", ";", "\n", "}") or (self.token != ";" and not (keyword or operands)):
            raise self.error()
        if len(operands) == 1 and operands[0].kind == "group":
            operands = operands[0].operands
        return Node(keyword or "block", operands)

    def expressions(self) -> tuple[Node, ...]:
        nodes = [self.expression()]
        while self.accept(","):
            self.skip("\n")
            nodes.append(self.expression())
        return tuple(nodes)

    def expression(self, lowest: int = 1) -> Node:
        depth = self.depth
        self.depth += 1
        check_nesting(self.depth)
        left = self._operand()
        while (level := _PRECEDENCE.get(symbol := self._operator(), 0)) >= lowest:
            self.depth += symbol != "concatenate" or left.kind != symbol
            if symbol != "concatenate":
                self.advance()
                self.skip("\n")
            middle = (self.expression(),) if symbol == "?" else ()
            if middle:
                self.expect(":")
            right = self.expression(level + (level > 2 and symbol != "^"))
            lefts = left.operands if left.kind == symbol == "concatenate" else (left,)
            left = (
                Node("assign", (left, right), symbol[:-1])
                if level == 1
                else Node(symbol, (*lefts, *middle, right))
            )
        self.depth = depth
        return left

    def _operator(self) -> str:
        token = self.token
        if token == ">" and self.is_printing:
            return ""
        starts_operand = token[:1].isalnum() or token[:1] in ('"', "$", "(", "_", ".")
        return "concatenate" if starts_operand and token not in _KEYWORDS else token

    def _enclosed(self, closer: str) -> tuple[Node, ...]:
        was_printing, self.is_printing = self.is_printing, False
        nodes = () if self.token == closer else self.expressions()
        self.expect(closer)
        self.is_printing = was_printing
        return nodes

    def _operand(self) -> Node:
        if sign := self.accept("++", "--"):
            return Node("assign", (self.expression(_UNARY + 2), ONE), sign[0])
        if sign := self.accept("!", "-", "+"):
            operand = self.expression(_UNARY)
            return Node("!", (operand,)) if sign == "!" else Node(sign, (Node("number", text="0"), operand))
        node = self._primary()
        if node.kind in ("variable", "field", "element") and (sign := self.accept("++", "--")):
            return Node("-" if sign == "++" else "+", (Node("assign", (node, ONE), sign[0]), ONE))
        return node

    def _primary(self) -> Node:
        if self.token[:1] == "/" and (found := _REGEX.match(self.source, self.start)):
            self.end = found.end()
            self.advance()
            return Node("regex", text=found[0][1:-1])
        if self.accept("$"):
            if self.token == "$":
                raise self.error()
            return Node("field", (self._primary(),))
        if self.accept("("):
            return Node("group", self._enclosed(")") or (NOTHING,))
        token = self.token
        if len(token) > 1 and token[0] == '"':
            return Node("string", text=unescape(self.advance()[1:-1], quotes=True))
        if re.fullmatch(r"\.?[0-9].*", token):
            return Node("number", text=self.advance())
        if not token.isidentifier() or token in _KEYWORDS:
            raise self.error()
        self.advance()
        if token in _FUNCTIONS:
            return Node("call", self._enclosed(")") if self.accept("(") else (), token)
        return (
            Node("element", self._enclosed("]"), token) if self.accept("[") else Node("variable", text=token)
        )
