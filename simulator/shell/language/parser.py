"""Arranges a script's tokens into statements, pipelines and compound commands."""

from typing import NamedTuple

from simulator.shell.language.tokens import CASE, CLOSERS, COMMAND, FOR, FUNCTION, PATTERN, Token

# The keywords that may end the clause that each keyword begins.
_CLAUSE_ENDS = {
    "if": ("then",),
    "elif": ("then",),
    "then": ("elif", "else", "fi"),
    "else": ("fi",),
    "while": ("do",),
    "until": ("do",),
    FOR: ("do",),
    "do": ("done",),
    CASE: (PATTERN, "esac"),
    PATTERN: (";;", "esac"),
    ";;": (PATTERN, "esac"),
    "{": ("}",),
    "(": (")",),
}
_COMMAND_STARTS = frozenset({COMMAND, FUNCTION, *CLOSERS})


class Clause(NamedTuple):
    """A keyword of a compound command, and the statements up to the next one."""

    keyword: Token
    statements: list["Statement"]


class Command(NamedTuple):
    """A simple command is one token, and a compound one has `clauses`. A function definition has a `body`."""

    tokens: list[Token]
    clauses: list[Clause]
    body: "Command | None" = None


class Pipeline(NamedTuple):
    """`operator` is the `&&` or `||` before it, if any."""

    operator: str
    commands: list[Command]


class Statement(NamedTuple):
    pipelines: list[Pipeline]
    is_background: bool


class UnexpectedToken(Exception):
    def __init__(self, token: Token) -> None:
        self.token = token


def parse(tokens: list[Token]) -> list[Statement]:
    """`tokens` are whole lines, in which the lexer has matched each opening keyword with its closing one."""
    return _Parser(tokens).script()


class _Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens, self.position = tokens, 0

    def script(self) -> list[Statement]:
        statements = self._statements()
        if self._next_kind:
            raise self._unexpected()
        return statements

    @property
    def _next_kind(self) -> str:
        return self.tokens[self.position].kind if self.position < len(self.tokens) else ""

    def _take(self) -> Token:
        self.position += 1
        return self.tokens[self.position - 1]

    def _accept(self, *kinds: str) -> str:
        return self._take().kind if self._next_kind in kinds else ""

    def _unexpected(self) -> UnexpectedToken:
        return UnexpectedToken(self.tokens[min(self.position, len(self.tokens) - 1)])

    def _statements(self) -> list[Statement]:
        statements = []
        while self._next_kind in _COMMAND_STARTS:
            pipelines = [self._pipeline("")]
            while operator := self._accept("&&", "||"):
                pipelines.append(self._pipeline(operator))
            terminator = self._accept(";", "&")
            statements.append(Statement(pipelines, is_background=terminator == "&"))
            if not terminator:
                break
        return statements

    def _pipeline(self, operator: str) -> Pipeline:
        commands = [self._command()]
        while self._accept("|"):
            commands.append(self._command())
        return Pipeline(operator, commands)

    def _command(self) -> Command:
        if self._next_kind not in _COMMAND_STARTS:
            raise self._unexpected()
        start, keyword = self.position, self._take()
        if keyword.kind == FUNCTION:
            if self._next_kind not in CLOSERS:
                raise self._unexpected()
            return Command([keyword], [], body=self._command())
        clauses = []
        while keyword.kind in _CLAUSE_ENDS:
            clauses.append(self._clause(keyword))
            keyword = self._take()
        return Command(self.tokens[start : self.position], clauses)

    def _clause(self, keyword: Token) -> Clause:
        if keyword.kind == FOR:
            self._accept(";")
        statements = [] if keyword.kind == FOR else self._statements()
        may_be_empty = keyword.kind in (FOR, CASE, PATTERN, ";;")
        if self._next_kind not in _CLAUSE_ENDS[keyword.kind] or not (statements or may_be_empty):
            raise self._unexpected()
        return Clause(keyword, statements)
