"""Splits a script into simple commands and the keywords and operators between them."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from simulator.shell.errors import unsimulated_syntax
from simulator.shell.language.words import NAME, BadSyntax, Text, Word, WordReader, make_word
from simulator.shell.limits import check_nesting

COMMAND, FOR, CASE, PATTERN, FUNCTION = "command", "for", "case", "pattern", "function"
CLOSERS = {"if": "fi", "while": "done", "until": "done", FOR: "done", CASE: "esac", "{": "}", "(": ")"}
COMMAND_ENDS = frozenset({COMMAND, *CLOSERS.values()})
# Finding the end of a heredoc takes as long as reading this many pieces of words.
HEREDOC_PIECES = 20
_DECLARERS = ("declare", "export", "local", "readonly")
_BLANKS = re.compile(r"(?:[ \t]+|\\\n)*(?:#[^\n]*)?")
_KEYWORD = re.compile(
    r"(?:if|then|elif|else|fi|while|until|for|do|done|case|esac|function|select|coproc|[{}!]|\[\[)"
    r"(?=[\s;&|<>()]|\Z)"
)
_OPERATOR = re.compile(r";;&?|;&|&&|\|\||\|&|&(?!>)|[;|()]")
_REDIRECTION = re.compile(r"([0-9]?)(<<<|<<-?|<&|<>|<(?!\()|>>|>&|>\||>|&>>?)")
_FUNCTION = re.compile(r"([\w.:-]+)[ \t]*\([ \t]*\)")
_FUNCTION_NAME = re.compile(r"[ \t]+([\w.:-]+)(?:[ \t]*\([ \t]*\))?")
_IN = re.compile(r"\s*\bin(?=[\s;]|\Z)")
_CONDITION_OPERATOR = re.compile(r"&&|\|\||[()<>]")
_ASSIGNMENT = re.compile(rf"({NAME.pattern})(?:\[([\w$+-]+)\])?(\+?)=")


@dataclass
class Redirection:
    number: int
    operator: str
    target: Word


class Assignment(NamedTuple):
    name: str
    values: tuple[Word, ...]
    appends: bool
    is_array: bool
    subscript: str | None


@dataclass
class Token:
    """A closing keyword holds the redirections of its whole compound command."""

    kind: str
    line: int
    name: str = ""
    words: list[Word] = field(default_factory=list)
    assignments: list[Assignment] = field(default_factory=list)
    redirections: list[Redirection] = field(default_factory=list)
    is_negated: bool = False

    @property
    def text(self) -> str:
        """How a syntax error quotes it."""
        if self.kind not in (COMMAND, PATTERN, FUNCTION):
            return self.kind
        starts = (
            *(f"{assignment.name}=" for assignment in self.assignments),
            *(word.source for word in self.words),
            *(redirection.operator for redirection in self.redirections),
        )
        return self.name or starts[0]


class Lexer(WordReader):
    def __init__(self, source: str, dialect: str, start: int = 0) -> None:
        super().__init__(source)
        self.dialect, self.position = dialect, start
        self.tokens: list[Token] = []
        # Unlike `tokens`, never those of a command substitution in which an error left the lexer.
        self.outer_tokens = self.tokens
        # How many tokens make up whole lines: these run even if a later line has an error.
        self.complete = 0
        self.has_open_heredoc = False
        self._line, self._counted = 1, start
        self._open: list[str] = []
        self._heredocs: list[Redirection] = []
        self._is_negated = False

    @property
    def line(self) -> int:
        self._line += self.source.count("\n", self._counted, self.position)
        self._counted = self.position
        return self._line

    def read(self) -> None:
        while self._skip_blanks():
            self._token()
        self._end_line()
        if not self._is_complete:
            raise BadSyntax(keyword=self._open[-1] if self._open else "")

    def skip_line(self) -> None:
        """Move past one line, with the lines that continue it."""
        while following := self._skip_blanks():
            self._token()
            if following == "\n" and self._is_complete:
                return

    def skip_commands(self) -> None:
        outer = self.tokens, self._open, self._is_negated
        self.tokens, self._open, self._is_negated = [], ["$("], False
        while self._open:
            if not self._skip_blanks():
                raise BadSyntax(expected=")")
            if self._open == ["$("] and self.accept(")"):
                break
            self._token()
        self.tokens, self._open, self._is_negated = outer

    @property
    def _last(self) -> str:
        return self.tokens[-1].kind if self.tokens else ""

    @property
    def _is_complete(self) -> bool:
        return not self._open and self._last not in ("&&", "||", "|", FUNCTION)

    def _skip_blanks(self) -> str:
        self.count_piece()
        self.match(_BLANKS)
        return self.peek()

    def _add(self, kind: str, name: str = "") -> Token:
        token = Token(kind, self.line, name, is_negated=self._is_negated)
        self._is_negated = False
        self.tokens.append(token)
        if kind in CLOSERS:
            self._open.append(CLOSERS[kind])
            check_nesting(len(self._open))
        return token

    def _end_command(self) -> None:
        if self._last in COMMAND_ENDS or self._last == FOR:
            self._add(";")

    def _end_line(self) -> None:
        self._end_command()
        heredocs, self._heredocs = self._heredocs, []
        for redirection in heredocs:
            self._heredoc(redirection)
        if self._is_complete:
            self.complete = len(self.tokens)

    def _token(self) -> None:
        if self.accept("\n"):
            self._end_line()
        elif self._last in (CASE, ";;") and not self.source.startswith("esac", self.position):
            self._pattern()
        elif self.dialect == "bash" and self.accept("(("):
            self._add(COMMAND, "((").words.append(self.arithmetic())
        elif found := self.match(_OPERATOR):
            self._operator(found[0])
        elif (self.dialect != "dash" or self.peek(2) != "[[") and (found := self.match(_KEYWORD)):
            self._keyword(found[0])
        elif self._last in COMMAND_ENDS:
            if not self._redirection(self.tokens[-1]):
                raise BadSyntax(self.word().source)
        elif found := self.match(_FUNCTION):
            self._add(FUNCTION, found[1])
        else:
            self._simple_command(self._add(COMMAND))

    def _operator(self, operator: str) -> None:
        if operator in (";&", ";;&"):
            raise unsimulated_syntax(operator)
        if operator == ")":
            self._close(operator)
            return
        follows_command = self._last in COMMAND_ENDS or self._last == FOR
        if operator != ";;" and follows_command == (operator == "("):
            raise BadSyntax(operator)
        if operator == ";;" and self._open[-1:] != ["esac"]:
            raise BadSyntax(operator)
        if operator == "|&":
            self.tokens[-1].redirections.append(Redirection(2, ">&", make_word([Text("1", True)])))
        self._add("|" if operator == "|&" else operator)

    def _close(self, closer: str) -> None:
        self._end_command()
        may_close = self._last in (";", "&") or (closer == "esac" and self._last in (CASE, PATTERN, ";;"))
        if self._open[-1:] != [closer] or not may_close:
            raise BadSyntax(closer)
        self._open.pop()
        self._add(closer)

    def _keyword(self, keyword: str) -> None:
        if keyword in CLOSERS.values():
            self._close(keyword)
        elif keyword in ("then", "elif", "else", "do"):
            self._end_command()
            if self._open[-1:] != ["done" if keyword == "do" else "fi"] or self._last not in (";", "&"):
                raise BadSyntax(keyword)
            self._add(keyword)
        elif self._last in COMMAND_ENDS:
            raise BadSyntax(keyword)
        elif keyword == "!":
            self._is_negated = not self._is_negated
        elif keyword == "for":
            self._for(self._add(FOR))
        elif keyword == "case":
            self._add(CASE).words.append(self._required_word())
            if not self.match(_IN):
                raise self._unexpected()
        elif keyword == "function":
            if not (found := self.match(_FUNCTION_NAME)):
                raise self._unexpected()
            self._add(FUNCTION, found[1])
        elif keyword == "[[":
            self._condition(self._add(COMMAND, "[["))
        elif keyword in ("select", "coproc"):
            raise unsimulated_syntax(keyword)
        else:
            self._add(keyword)

    def _unexpected(self) -> BadSyntax:
        character = self._skip_blanks()
        found = self.match(_OPERATOR) or self.match(_REDIRECTION)
        return BadSyntax(found[0] if found else "newline" if character in "\n" else self.word().source)

    def _required_word(self) -> Word:
        self._skip_blanks()
        word = self.word()
        if not word.source:
            raise self._unexpected()
        return word

    def _words(self) -> list[Word]:
        words = []
        while self._skip_blanks() and (word := self.word()).source:
            words.append(word)
        return words

    def _for(self, token: Token) -> None:
        self._skip_blanks()
        if self.dialect == "bash" and self.accept("(("):
            clauses = self.arithmetic().source.split(";")
            if len(clauses) != 3:
                raise BadSyntax("((")
            token.words = [self._embedded(clause.strip() or "1") for clause in clauses]
            return
        if not (found := self.match(NAME)):
            raise BadSyntax("for") if self.dialect != "bash" else self._unexpected()
        token.name = found[0]
        token.words = self._words() if self.match(_IN) else [self._embedded("$@")]

    def _pattern(self) -> None:
        token = self._add(PATTERN)
        self.accept("(")
        while not token.words or self.accept("|"):
            token.words.append(self._required_word())
            self._skip_blanks()
        if not self.accept(")"):
            raise self._unexpected()

    def _condition(self, token: Token) -> None:
        while self._skip_blanks():
            if self.accept("]]"):
                return
            if token.words and token.words[-1].source == "=~":
                token.words.append(self.word(" \t\n"))
            elif found := self.match(_CONDITION_OPERATOR):
                token.words.append(make_word([Text(found[0], True)], found[0]))
            elif not self.accept("\n"):
                token.words.append(self._required_word())
        raise BadSyntax(expected="]]")

    def _simple_command(self, token: Token) -> None:
        while self._skip_blanks():
            if self._redirection(token):
                continue
            if not token.words and (found := self.match(_ASSIGNMENT)):
                is_array = self.dialect == "bash" and self.accept("(")
                values = self._array() if is_array else (self.word(),)
                token.assignments.append(Assignment(found[1], values, bool(found[3]), is_array, found[2]))
            elif (word := self.word()).source:
                token.words.append(word)
                is_array = self.dialect == "bash" and word.source.endswith("=") and self.peek() == "("
                if is_array and token.words[0].source in _DECLARERS:
                    raise unsimulated_syntax(f"{token.words[0].source} name=(...)")
            else:
                return

    def _array(self) -> tuple[Word, ...]:
        words = self._words()
        while self.accept("\n"):
            words += self._words()
        if not self.accept(")"):
            raise self._unexpected() if self.peek() else BadSyntax(expected=")")
        return tuple(words)

    def _redirection(self, token: Token) -> bool:
        if not (found := self.match(_REDIRECTION)):
            return False
        operator = found[2]
        if operator == "<<<" and self.dialect != "bash":
            raise BadSyntax("<")
        if operator == "<>" or (operator == ">" and self.peek() == "("):
            raise unsimulated_syntax(operator + self.peek().strip())
        redirection = Redirection(int(found[1] or operator[0] != "<"), operator, self._required_word())
        token.redirections.append(redirection)
        if operator in ("<<", "<<-"):
            self._heredocs.append(redirection)
        return True

    def _heredoc(self, redirection: Redirection) -> None:
        """Put the lines up to the delimiter in its place. They expand unless the delimiter is quoted."""
        self.pieces += HEREDOC_PIECES
        self.count_piece()
        written = redirection.target.source
        delimiter = re.sub(r"""['"\\]""", "", written)
        indent = "\t*" if redirection.operator == "<<-" else ""
        last_line = re.compile(rf"^{indent}{re.escape(delimiter[:100])}(?:\n|\Z)", re.MULTILINE)
        start = self.position
        if found := last_line.search(self.source, start):
            body, self.position = self.source[start : found.start()], found.end()
        else:
            body, self.position, self.has_open_heredoc = self.source[start:], len(self.source), True
            body = body.removesuffix("\n") + "\n" if body else ""
        if indent:
            body = re.sub(r"(?m)^\t+", "", body)
        redirection.target = self._embedded(body) if delimiter == written else make_word([Text(body, True)])

    def _embedded(self, text: str) -> Word:
        """Read `text` as if between double quotes."""
        lexer = Lexer(text, self.dialect)
        lexer.depth, lexer.pieces = self.depth + 1, self.pieces
        word = lexer.word("", is_quoted=True)
        self.pieces = lexer.pieces
        return word
