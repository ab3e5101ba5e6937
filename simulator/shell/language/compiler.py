"""Compiles a script to instructions.

A saved shell is its script's text and a position in these instructions, so a script that compiles must
keep each instruction's position in every release.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from simulator.shell.errors import Failure
from simulator.shell.language import instructions as op
from simulator.shell.language.parser import Clause, Command, Statement, UnexpectedToken, parse
from simulator.shell.language.tokens import CASE, COMMAND, FOR, PATTERN, Lexer, Token
from simulator.shell.language.words import BadSyntax, Word

SHORT_SCRIPT = 4096
_ALWAYS_TRUE = frozenset({"true", ":", "sleep"})
_WAYS_OUT = frozenset({"break", "exit", "return", "exec", "kill"})


class Code(NamedTuple):
    """`cost` is in steps, and is charged whether or not the code came from the cache."""

    instructions: list[op.Instruction]
    cost: int
    is_incomplete: bool


def compile_script(source: str, dialect: str) -> Code:
    return (_compile_short if len(source) <= SHORT_SCRIPT else _compile_long)(source, dialect)


def is_incomplete(source: str, dialect: str = "bash") -> bool:
    """Whether more must be typed first, as after an open quote or within a heredoc."""
    line = source.removesuffix("\n")
    continues = (len(line) - len(line.rstrip("\\"))) % 2 == 1
    return continues or compile_script(source, dialect).is_incomplete


def _compile(source: str, dialect: str) -> Code:
    """The lines before a syntax error still run, as they do in a real shell."""
    lexer = Lexer(source, dialect)
    rejection, ends_early = None, False
    try:
        lexer.read()
    except BadSyntax as error:
        rejection, ends_early = op.Reject(_syntax_failure(error, dialect), lexer.line), not error.token
    except Failure as failure:
        rejection, lexer.complete = op.Reject(failure.with_traceback(None), lexer.line), 0
    compiler = Compiler()
    try:
        compiler.statements(parse(lexer.outer_tokens[: lexer.complete]), False)
    except UnexpectedToken as error:
        rejection = op.Reject(_syntax_failure(BadSyntax(error.token.text), dialect), error.token.line)
    cost = 4 + lexer.pieces + (len(source) >> 10)
    return Code([*compiler.code, rejection or op.End()], cost, ends_early or lexer.has_open_heredoc)


_compile_short = lru_cache(maxsize=1024)(_compile)
_compile_long = lru_cache(maxsize=8)(_compile)


def _syntax_failure(error: BadSyntax, dialect: str) -> Failure:
    if dialect == "bash":
        if error.token:
            return Failure(f"syntax error near unexpected token `{error.token}'", 2)
        if error.expected:
            return Failure(f"unexpected EOF while looking for matching `{error.expected}'", 2)
        return Failure("syntax error: unexpected end of file", 2)
    thing = {"": "end of file", "newline": "newline", "<": "redirection"}.get(error.token, f'"{error.token}"')
    problem = f"unexpected {thing}" if dialect == "ash" else f"{thing} unexpected"
    if error.keyword or error.expected == ")":
        problem += f' (expecting "{error.keyword or error.expected}")'
    elif error.token == "for":
        problem = "bad for loop variable"
    elif error.expected in ("'", '"'):
        problem = "unterminated quoted string"
    if dialect == "dash" and problem.startswith(("bad", "unterminated")):
        problem = problem.capitalize()
    return Failure(f"{'Syntax' if dialect == 'dash' else 'syntax'} error: {problem}", 2)


def _command_name(token: Token) -> str | None:
    return token.words[0].literal if token.kind == COMMAND and token.words else None


def _is_endless(loop: Command) -> bool:
    """Whether a `while` plainly never ends, as `while true` with no way out."""
    keyword, condition, *rest = loop.tokens
    if keyword.kind != "while" or [token.kind for token in rest[:2]] != [";", "do"]:
        return False
    always_holds = _command_name(condition) in _ALWAYS_TRUE and not condition.is_negated
    return always_holds and _WAYS_OUT.isdisjoint(map(_command_name, rest))


class Compiler:
    """`tested` says that a command is part of a condition, where `set -e` does not apply."""

    def __init__(self) -> None:
        self.code: list[op.Instruction] = []

    def statements(self, statements: list[Statement], tested: bool) -> None:
        for statement in statements:
            if statement.is_background:
                self._job(statement, tested)
            else:
                self._statement(statement, tested)

    @contextmanager
    def _skipping(self, instruction: op.Jumping) -> Iterator[None]:
        """Emit `instruction`, with a target just past what is emitted within."""
        self.code.append(instruction)
        yield
        instruction.target = len(self.code)

    def _check(self, tested: bool) -> None:
        if not tested:
            self.code.append(op.Check())

    def _job(self, statement: Statement, tested: bool) -> None:
        command, *others = (command for pipeline in statement.pipelines for command in pipeline.commands)
        first, last = command.tokens[0], command.tokens[-1]
        name = " ".join(word.source for word in first.words) if first.kind == COMMAND and not others else ""
        is_subshell = first.kind == "(" and not (others or first.is_negated or last.redirections)
        # Such a job starts past the subshell's own fork, so that a signal to `$!` meets its traps.
        entry = len(self.code) + (2 if is_subshell else 1)
        with self._skipping(op.Fork(tested, name or "( ... )", [entry])):
            self._statement(statement, tested)
            self.code.append(op.End())

    def _statement(self, statement: Statement, tested: bool) -> None:
        first, *rest = statement.pipelines
        self._pipeline(first.commands, tested or bool(rest))
        for count, (operator, commands) in enumerate(rest, 1):
            with self._skipping(op.Jump(on_success=operator == "||")):
                self._pipeline(commands, tested or count < len(rest))

    def _pipeline(self, commands: list[Command], tested: bool) -> None:
        is_negated = commands[0].tokens[0].is_negated
        tested = tested or is_negated
        if len(commands) == 1:
            self._command(commands[0], tested)
        else:
            with self._skipping(fork := op.Fork(tested)):
                for command in commands:
                    fork.entries.append(len(self.code))
                    self._command(command, tested)
                    self.code.append(op.End())
            self._check(tested)
        if is_negated:
            self.code.append(op.Negate())

    def _command(self, command: Command, tested: bool) -> None:
        token = command.tokens[-1]
        if command.body:
            with self._skipping(op.Define(token.name)):
                self._command(command.body, False)
                self.code.append(op.End())
        elif token.kind == COMMAND and not token.name:
            self._simple_command(token, tested)
        elif token.redirections:
            with self._skipping(op.Redirect(token.redirections)):
                self._compound_command(command, tested)
            self.code.append(op.Leave())
        else:
            self._compound_command(command, tested)

    def _simple_command(self, token: Token, tested: bool) -> None:
        literals = [word.literal for word in token.words if word.literal is not None]
        self.code.append(
            op.Expand(token.words, token.line, literals if len(literals) == len(token.words) else None)
        )
        body: list[op.Instruction] = [*map(op.Assign, token.assignments), op.Run(token.words, tested)]
        if token.redirections or (token.assignments and token.words):
            with self._skipping(op.Redirect(token.redirections)):
                self.code += body
            self.code.append(op.Leave())
        else:
            self.code += body
        self._check(tested)

    def _compound_command(self, command: Command, tested: bool) -> None:
        token, clauses = command.tokens[0], command.clauses
        if token.kind == COMMAND:
            self.code.append(op.Test(token.words) if token.name == "[[" else op.Calculate(token.words[0]))
            self._check(tested)
        elif token.kind == "(":
            with self._skipping(op.Fork(tested, entries=[len(self.code) + 1])):
                self.statements(clauses[0].statements, tested)
                self.code.append(op.End())
            self._check(tested)
        elif token.kind == "{":
            self.statements(clauses[0].statements, tested)
        elif token.kind == "if":
            self._if(clauses, tested)
        elif token.kind == FOR:
            self._for(token, clauses[1].statements, tested)
        elif token.kind == CASE:
            self._case(token, [clause for clause in clauses if clause.keyword.kind == PATTERN], tested)
        else:
            with self._loop([], clauses[1].statements, tested, is_endless=_is_endless(command)):
                self.statements(clauses[0].statements, True)
                self.code += [op.Negate(), op.Next()] if token.kind == "until" else [op.Next()]

    def _if(self, clauses: list[Clause], tested: bool) -> None:
        ends = []
        # Conditions and their `then` alternate, which leaves out a last `else`.
        for condition, branch in zip(clauses[::2], clauses[1::2], strict=False):
            self.statements(condition.statements, True)
            with self._skipping(op.Jump(on_success=False)):
                self.statements(branch.statements, tested)
                ends.append(op.Jump())
                self.code.append(ends[-1])
        if clauses[-1].keyword.kind == "else":
            self.statements(clauses[-1].statements, tested)
        else:
            self.code.append(op.Succeed())
        for end in ends:
            end.target = len(self.code)

    @contextmanager
    def _loop(
        self, words: list[Word], body: list[Statement], tested: bool, *, is_endless: bool = False
    ) -> Iterator[None]:
        """What is emitted within begins each round."""
        with self._skipping(op.Loop(words, again=len(self.code) + 1, is_endless=is_endless)):
            yield
            self.statements(body, tested)
            self.code.append(op.Repeat(is_endless))
        self.code.append(op.Leave())

    def _for(self, token: Token, body: list[Statement], tested: bool) -> None:
        if token.name:
            with self._loop(token.words, body, tested):
                self.code.append(op.Next(token.name))
            return
        start, condition, step = token.words
        self.code.append(op.Calculate(start))
        # The first round jumps over the step, at which each later one begins.
        with self._skipping(op.Loop([], again=len(self.code) + 2)):
            with self._skipping(op.Jump()):
                self.code.append(op.Calculate(step))
            self.code += [op.Calculate(condition), op.Next()]
            self.statements(body, tested)
            self.code.append(op.Repeat())
        self.code.append(op.Leave())

    def _case(self, token: Token, items: list[Clause], tested: bool) -> None:
        self.code.append(op.Case(token.words[0]))
        ends = [op.Jump() for _ in items]
        for item, end in zip(items, ends, strict=True):
            with self._skipping(op.Match(item.keyword.words)):
                if not item.statements:
                    self.code.append(op.Succeed())
                self.statements(item.statements, tested)
                self.code.append(end)
        self.code.append(op.Succeed())
        for end in ends:
            end.target = len(self.code)
        self.code.append(op.Leave())
