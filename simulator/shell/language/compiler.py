"""Compiles a script to instructions, by way of tree-sitter's grammar for bash."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from simulator.shell.errors import Failure
from simulator.shell.language import instructions as op
from simulator.shell.language.tokens import COMMAND, Lexer, Token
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
    compiler = Compiler(lexer.outer_tokens[: lexer.complete])
    if token := compiler.compile():
        unexpected = BadSyntax(token.words[0].source if token.words else token.kind)
        rejection = op.Reject(_syntax_failure(unexpected, dialect), token.line)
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


@cache
def _grammar() -> Language:
    return Language(tree_sitter_bash.language())


def _pipelines(node: Node) -> list[tuple[str, list[Node]]]:
    """The stages of each pipeline of a list, with the `&&` or `||` before it.

    The grammar's nesting is ignored, since it reads `a | b | c && d` as `a | (b | c && d)`.
    """
    pipelines: list[tuple[str, list[Node]]] = [("", [])]
    pending = [node]
    while pending:
        current = pending.pop()
        if current.type in ("list", "pipeline"):
            pending.extend(reversed(current.children))
        elif current.type in ("&&", "||"):
            pipelines.append((current.type, []))
        elif current.is_named:
            pipelines[-1][1].append(current)
    return pipelines


def _command_name(token: Token) -> str | None:
    return token.words[0].literal if token.kind == COMMAND and token.words else None


def _between(nodes: Sequence[Node], start: str, *ends: str) -> Sequence[Node]:
    types = [node.type for node in nodes]
    first = types.index(start) + 1
    last = next((index for index in range(first, len(nodes)) if types[index] in ends), len(nodes))
    return nodes[first:last]


class Compiler:
    """`tested` says that a command is part of a condition, where `set -e` does not apply."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.starts = [0, *accumulate(len(token.kind) + 1 for token in tokens)]
        self.code: list[op.Instruction] = []

    def compile(self) -> Token | None:
        """Returns the token at which the grammar failed, if it did."""
        outline = " ".join(token.kind for token in self.tokens)
        node = Parser(_grammar()).parse(outline.encode()).root_node
        if not node.has_error:
            try:
                self._statements(node.children, False)
            except Misplaced as error:
                self.code.clear()
                return error.token
            return None
        while faulty := [child for child in node.children if child.has_error]:
            node = faulty[0]
        return self._last_token(node)

    def _first_token(self, node: Node) -> Token:
        return self.tokens[bisect_right(self.starts, node.start_byte) - 1]

    def _last_token(self, node: Node) -> Token:
        return self.tokens[bisect_right(self.starts, node.end_byte - 1) - 1]

    @contextmanager
    def _skipping(self, instruction: op.Jumping) -> Iterator[None]:
        """Emit `instruction`, with a target just past what is emitted within."""
        self.code.append(instruction)
        yield
        instruction.target = len(self.code)

    def _check(self, tested: bool) -> None:
        if not tested:
            self.code.append(op.Check())

    def _statements(self, nodes: Sequence[Node], tested: bool) -> None:
        for index, node in enumerate(nodes):
            if not node.is_named:
                continue
            if index + 1 < len(nodes) and nodes[index + 1].type == "&":
                first = self._first_token(node)
                name = " ".join(word.source for word in first.words) if node.type == "command" else ""
                with self._skipping(op.Fork(tested, name or "( ... )", [len(self.code) + 1])):
                    # The job is the subshell itself, so that a signal to `$!` meets its traps.
                    if node.type == "subshell" and not self._last_token(node).redirections:
                        self._statements(node.children, tested)
                    else:
                        self._list(node, tested)
                    self.code.append(op.End())
            else:
                self._list(node, tested)

    def _list(self, node: Node, tested: bool) -> None:
        (_, first), *rest = _pipelines(node)
        self._pipeline(first, tested or bool(rest))
        for count, (operator, stages) in enumerate(rest, 1):
            with self._skipping(op.Jump(on_success=operator == "||")):
                self._pipeline(stages, tested or count < len(rest))

    def _pipeline(self, stages: list[Node], tested: bool) -> None:
        is_negated = self._first_token(stages[0]).is_negated
        if len(stages) > 1:
            self._subshells([[stage] for stage in stages], tested or is_negated, is_pipeline=True)
        else:
            self._command(stages[0], tested or is_negated)
        if is_negated:
            self.code.append(op.Negate())

    def _subshells(
        self, bodies: Sequence[Sequence[Node]], tested: bool, *, is_pipeline: bool = False
    ) -> None:
        fork = op.Fork(tested)
        with self._skipping(fork):
            for body in bodies:
                fork.entries.append(len(self.code))
                if is_pipeline:
                    self._command(body[0], tested)
                else:
                    self._statements(body, tested)
                self.code.append(op.End())
        self._check(tested)

    def _command(self, node: Node, tested: bool) -> None:
        token = self._last_token(node)
        if node.type == "command" and token is not self._first_token(node):
            raise Misplaced(token)
        if node.type == "command" and not token.name:
            self._simple_command(token, tested)
        elif token.redirections and node.type != "function_definition":
            with self._skipping(op.Redirect(token.redirections)):
                self._compound_command(node, tested)
            self.code.append(op.Leave())
        else:
            self._compound_command(node, tested)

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

    def _compound_command(self, node: Node, tested: bool) -> None:
        token, children = self._first_token(node), node.children
        match node.type:
            case "command":
                self.code.append(op.Test(token.words) if token.name == "[[" else op.Calculate(token.words[0]))
                self._check(tested)
            case "subshell":
                self._subshells([children], tested)
            case "compound_statement":
                self._statements(children, tested)
            case "if_statement":
                self._if(children, tested)
            case "while_statement":
                with self._loop([], children[-1], tested, is_endless=self._is_endless(node)):
                    self._statements(children[:-1], True)
                    self.code += [op.Negate(), op.Next()] if token.kind == "until" else [op.Next()]
            case "for_statement":
                self._for(token, children[-1], tested)
            case "case_statement":
                self._case(token, [child for child in children if child.type == "case_item"], tested)
            case "function_definition":
                with self._skipping(op.Define(token.name)):
                    self._command(children[-1], False)
                    self.code.append(op.End())
            case _:
                raise Misplaced(token)

    def _if(self, nodes: Sequence[Node], tested: bool) -> None:
        ends = []
        for branch in [nodes, *(node.children for node in nodes if node.type == "elif_clause")]:
            self._statements(_between(branch, branch[0].type, "then"), True)
            with self._skipping(op.Jump(on_success=False)):
                self._statements(_between(branch, "then", "elif_clause", "else_clause"), tested)
                ends.append(op.Jump())
                self.code.append(ends[-1])
        if nodes[-2].type == "else_clause":
            self._statements(nodes[-2].children, tested)
        else:
            self.code.append(op.Succeed())
        for end in ends:
            end.target = len(self.code)

    def _is_endless(self, loop: Node) -> bool:
        """Whether a `while` plainly never ends, as `while true` with no way out."""
        first, last = (bisect_right(self.starts, byte) - 1 for byte in (loop.start_byte, loop.end_byte - 1))
        keyword, condition, *rest = self.tokens[first:last]
        if keyword.kind != "while" or [token.kind for token in rest[:2]] != [";", "do"]:
            return False
        always_holds = _command_name(condition) in _ALWAYS_TRUE and not condition.is_negated
        return always_holds and _WAYS_OUT.isdisjoint(map(_command_name, rest))

    @contextmanager
    def _loop(
        self, words: list[Word], body: Node, tested: bool, *, is_endless: bool = False
    ) -> Iterator[None]:
        """What is emitted within begins each round."""
        with self._skipping(op.Loop(words, again=len(self.code) + 1, is_endless=is_endless)):
            yield
            self._statements(body.children, tested)
            self.code.append(op.Repeat(is_endless))
        self.code.append(op.Leave())

    def _for(self, token: Token, body: Node, tested: bool) -> None:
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
            self._statements(body.children, tested)
            self.code.append(op.Repeat())
        self.code.append(op.Leave())

    def _case(self, token: Token, items: list[Node], tested: bool) -> None:
        self.code.append(op.Case(token.words[0]))
        ends = [op.Jump() for _ in items]
        for item, end in zip(items, ends, strict=True):
            with self._skipping(op.Match(self._first_token(item).words)):
                if not any(node.is_named for node in _between(item.children, ")")):
                    self.code.append(op.Succeed())
                self._statements(_between(item.children, ")"), tested)
                self.code.append(end)
        self.code.append(op.Succeed())
        for end in ends:
            end.target = len(self.code)
        self.code.append(op.Leave())


class Misplaced(Exception):
    """The grammar took a keyword for a plain word."""

    def __init__(self, token: Token) -> None:
        self.token = token
