"""Reads one word into its parts: text, parameters, command substitutions and arithmetic."""

import re
from abc import ABC, abstractmethod
from typing import NamedTuple

from simulator.engine import reason
from simulator.shell.errors import Failure
from simulator.shell.escapes import unescape
from simulator.shell.limits import check_nesting

PIECE_LIMIT = 20_000
NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_SHORT_PARAMETER = re.compile(rf"{NAME.pattern}|[0-9@*#?$!-]")
_PARAMETER = re.compile(rf"(?:([#!])(?=[\w@*]))?({NAME.pattern}|[0-9]{{1,4}}|[@*#?$!-])")
_OPERATOR = re.compile(r":?[-=+?]|##?|%%?|/[/#%]?|\^\^?|,,?|:")
_ANSI_STRING = re.compile(r"\$'((?:[^'\\]++|\\.)*)'", re.DOTALL)
_BACKTICKS = re.compile(r"`((?:[^`\\]++|\\.)*)`", re.DOTALL)
_ORDINARY = re.compile(r"""[^ \t\n;&|<>()\\'"$`}\]/:]+|.""", re.DOTALL)
_ORDINARY_IN_QUOTES = re.compile(r'[^\\"$`}/:()\]]+|.', re.DOTALL)
_ORDINARY_IN_HEREDOC = re.compile(r"[^\\$`]+|.", re.DOTALL)
WORD_ENDS = " \t\n;&|<>()"


class Text(NamedTuple):
    text: str
    is_quoted: bool


class Parameter(NamedTuple):
    """`$name`, or `${<prefix>name[subscript]<operator><operands>}`. No name means a bad substitution."""

    name: str
    is_quoted: bool
    prefix: str = ""
    subscript: "Word | None" = None
    operator: str = ""
    operands: "tuple[Word, ...]" = ()


class Substitution(NamedTuple):
    """`$(source)`, or with `is_file` `<(source)`."""

    source: str
    is_quoted: bool
    is_file: bool = False


class Arithmetic(NamedTuple):
    expression: "Word"
    is_quoted: bool


Part = Text | Parameter | Substitution | Arithmetic


class Word(NamedTuple):
    """`literal` is the word's value if it cannot expand to anything else."""

    parts: tuple[Part, ...]
    literal: str | None = None
    source: str = ""


class BadSyntax(Exception):
    """Found `token`, or at the end of the text missed the `expected` quote or the closing `keyword`."""

    def __init__(self, token: str = "", expected: str = "", keyword: str = "") -> None:
        self.token, self.expected, self.keyword = token, expected, keyword


def _may_join(first: Text, second: Text) -> bool:
    """A long text stays apart, since adding to it again and again would take quadratic time."""
    return first.is_quoted == second.is_quoted and len(first.text) < 4096


def make_word(parts: list[Part], source: str = "") -> Word:
    texts = [part for part in parts if isinstance(part, Text)]
    unquoted = "".join(part.text for part in texts if not part.is_quoted)
    may_expand = any(mark in unquoted for mark in "*?{~") or ("[" in unquoted and "]" in unquoted)
    is_literal = len(texts) == len(parts) and not may_expand
    return Word(tuple(parts), "".join(part.text for part in texts) if is_literal else None, source)


class WordReader(ABC):
    def __init__(self, source: str) -> None:
        self.source, self.position, self.depth, self.pieces = source, 0, 0, 0

    @abstractmethod
    def skip_commands(self) -> None:
        """Move past the `)` that closes a command substitution."""

    def peek(self, length: int = 1) -> str:
        return self.source[self.position : self.position + length]

    def accept(self, text: str) -> bool:
        is_there = self.source.startswith(text, self.position)
        self.position += len(text) * is_there
        return is_there

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.source, self.position):
            self.position = found.end()
        return found

    def count_piece(self) -> None:
        self.pieces += 1
        if self.pieces > PIECE_LIMIT:
            raise Failure("script too long", 2, reason("limit.script-size", limit=PIECE_LIMIT))

    def word(self, ends: str = WORD_ENDS, *, is_quoted: bool = False) -> Word:
        """Read up to one of `ends`, or to the end of the text."""
        self.depth += 1
        check_nesting(self.depth)
        start = self.position
        parts: list[Part] = []
        while (character := self.peek()) and (character not in ends or self._at_file_substitution(ends)):
            self.count_piece()
            for part in self._parts(character, ends, is_quoted):
                last = parts[-1] if parts else None
                if isinstance(part, Text) and isinstance(last, Text) and _may_join(last, part):
                    parts[-1] = Text(last.text + part.text, last.is_quoted)
                else:
                    parts.append(part)
        self.depth -= 1
        return make_word(parts, self.source[start : self.position])

    def arithmetic(self) -> Word:
        """Read an expression, and the `))` after it."""
        parts: list[Part] = []
        start, depth = self.position, 0
        while True:
            self.count_piece()
            parts += self.word("()", is_quoted=True).parts
            if depth == 0 and self.accept("))"):
                return make_word(parts, self.source[start : self.position - 2])
            if not (bracket := self.peek()):
                raise BadSyntax(expected=")")
            depth += 1 if bracket == "(" else -1
            if depth < 0:
                raise BadSyntax(")")
            self.position += 1
            parts.append(Text(bracket, True))

    def _at_file_substitution(self, ends: str) -> bool:
        return ends is WORD_ENDS and self.peek(2) == "<("

    def _parts(self, character: str, ends: str, is_quoted: bool) -> tuple[Part, ...]:
        if character == "\\":
            return self._escape(ends, is_quoted)
        if character == "$":
            return self._dollar(is_quoted)
        if character == "`":
            if not (found := self.match(_BACKTICKS)):
                raise BadSyntax(expected="`")
            return (Substitution(re.sub(r"\\([\\`$])", r"\1", found[1]), is_quoted),)
        if character == "'" and not is_quoted:
            end = self.source.find("'", self.position + 1)
            if end < 0:
                raise BadSyntax(expected="'")
            text, self.position = self.source[self.position + 1 : end], end + 1
            return (Text(text, True),)
        if character == '"' and ends:
            self.position += 1
            return self._closed(self.word('"', is_quoted=True), '"').parts or (Text("", True),)
        if self._at_file_substitution(ends):
            return (Substitution(self._commands(), True, is_file=True),)
        ordinary = _ORDINARY if not is_quoted else _ORDINARY_IN_QUOTES if ends else _ORDINARY_IN_HEREDOC
        found = self.match(ordinary)
        return (Text(found[0] if found else "", is_quoted),)

    def _closed(self, word: Word, closer: str) -> Word:
        if not self.accept(closer):
            raise BadSyntax(expected=closer)
        return word

    def _escape(self, ends: str, is_quoted: bool) -> tuple[Part, ...]:
        escaped = self.peek(2)[1:]
        self.position += 1 + len(escaped)
        if escaped == "\n":
            return ()
        keeps_backslash = not escaped or (is_quoted and escaped not in "\\$`" + ends)
        return (Text("\\" * keeps_backslash + escaped, True),)

    def _commands(self) -> str:
        self.position += 2
        start = self.position
        self.skip_commands()
        return self.source[start : self.position - 1]

    def _dollar(self, is_quoted: bool) -> tuple[Part, ...]:
        if self.accept("$(("):
            return (Arithmetic(self.arithmetic(), is_quoted),)
        if self.peek(2) == "$(":
            return (Substitution(self._commands(), is_quoted),)
        if self.accept("${"):
            return (self._braced_parameter(is_quoted),)
        if not is_quoted and (found := self.match(_ANSI_STRING)):
            return (Text(unescape(found[1], quotes=True), True),)
        self.position += 1
        if found := self.match(_SHORT_PARAMETER):
            return (Parameter(found[0], is_quoted),)
        return () if self.peek() == '"' and not is_quoted else (Text("$", is_quoted),)

    def _braced_parameter(self, is_quoted: bool) -> Parameter:
        start = self.position - 2
        head = self.match(_PARAMETER)
        subscript = self._closed(self.word("]"), "]") if head and self.accept("[") else None
        operator = found[0] if head and (found := self.match(_OPERATOR)) else ""
        separator = operator[0] if operator == ":" or operator.startswith("/") else ""
        is_value = operator[-1:] in ("-", "=", "+", "?")
        operands = [self.word("}" + separator, is_quoted=is_quoted and is_value)]
        if separator and self.accept(separator):
            operands.append(self.word("}"))
        self._closed(operands[0], "}")
        if head is None or (operands[0].parts and not operator):
            return Parameter("", is_quoted, operator=self.source[start : self.position])
        return Parameter(head[2], is_quoted, head[1] or "", subscript, operator, tuple(operands))
