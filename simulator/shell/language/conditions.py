"""The expressions of `test`, `[` and `[[`."""

import re
from collections.abc import Callable, Sequence

from simulator.shell.call import Call
from simulator.shell.errors import Failure, unsimulated_flag
from simulator.shell.host import program_name
from simulator.shell.language.arithmetic import COMPARISONS
from simulator.shell.language.expansion import Expander
from simulator.shell.language.words import Word
from simulator.shell.limits import check_nesting
from simulator.shell.patterns import escape_glob, escape_regex, matches_glob, posix_regex
from simulator.shell.volumes import EXECUTE, READ

_NUMERIC = {"-eq": "==", "-ne": "!=", "-lt": "<", "-le": "<=", "-gt": ">", "-ge": ">="}
_TEXTUAL = {"=": "==", "==": "==", "!=": "!=", "<": "<", ">": ">"}
_BINARY = frozenset({*_NUMERIC, *_TEXTUAL, "=~", "-nt", "-ot", "-ef"})
_UNARY = frozenset(f"-{letter}" for letter in "nzefdrwxsLhcbpStvgukOG")
_KINDS = {"f": "file", "d": "directory", "L": "link", "h": "link", "c": "device", "b": "", "p": "", "S": ""}
INTEGER = re.compile(r"\s*[-+]?[0-9]{1,19}\s*")

Verdict = Callable[[], bool]


class Condition:
    """`test`'s grammar. It is read first and judged later, so that `a || b` need not judge `b`."""

    either, both = "-o", "-a"

    def __init__(self, call: Call, tokens: Sequence[str]) -> None:
        self.call, self.tokens, self.position = call, tokens, 0

    def holds(self) -> bool:
        if not self.tokens:
            return False
        verdict = self._any(0)
        if self.position < len(self.tokens):
            raise self._malformed()
        return verdict()

    def value(self, index: int) -> str:
        return self.tokens[index]

    def integer(self, index: int) -> int:
        text = self.value(index)
        if not INTEGER.fullmatch(text):
            raise Failure(
                f"{text}: {'bad number' if self.call.is_busybox else 'integer expression expected'}", 2
            )
        return int(text)

    def compare(self, index: int) -> bool:
        symbol = self.tokens[index + 1]
        if symbol in _NUMERIC:
            return COMPARISONS[_NUMERIC[symbol]](self.integer(index), self.integer(index + 2))
        left, right = self.value(index), self.value(index + 2)
        if symbol in _TEXTUAL:
            return COMPARISONS[_TEXTUAL[symbol]](left, right)
        files = self.call.files
        if symbol == "=~":
            raise Failure("=~: binary operator expected", 2)
        if symbol == "-ef":
            return bool(files.find(left)) and files.resolve(left) == files.resolve(right)
        times = [file.modified if (file := files.find(path)) else 0 for path in (left, right)]
        return COMPARISONS[">" if symbol == "-nt" else "<"](*times)

    def _malformed(self) -> Failure:
        tokens = self.tokens
        if self.call.is_busybox:
            return Failure(f"{tokens[min(self.position, len(tokens) - 1)]}: unknown operand", 2)
        if len(tokens) in (2, 3):
            return Failure(f"{tokens[-2]}: {'unary' if len(tokens) == 2 else 'binary'} operator expected", 2)
        return Failure("too many arguments", 2)

    def _accept(self, token: str) -> bool:
        is_there = self.position < len(self.tokens) and self.tokens[self.position] == token
        self.position += is_there
        return is_there

    def _any(self, depth: int) -> Verdict:
        choices = [[self._primary(depth)]]
        while True:
            if self._accept(self.either):
                choices.append([])
            elif not self._accept(self.both):
                return lambda: any(all(verdict() for verdict in choice) for choice in choices)
            choices[-1].append(self._primary(depth))

    def _primary(self, depth: int) -> Verdict:
        check_nesting(depth)
        index, ahead = self.position, self.tokens[self.position : self.position + 3]
        if not ahead:
            raise self._malformed()
        if len(ahead) == 3 and ahead[1] in _BINARY:
            self.position += 3
            return lambda: self.compare(index)
        if len(ahead) > 1 and self._accept("!"):
            verdict = self._primary(depth + 1)
            return lambda: not verdict()
        if len(ahead) > 1 and self._accept("("):
            verdict = self._any(depth + 1)
            if not self._accept(")"):
                raise self._malformed()
            return verdict
        if len(ahead) > 1 and ahead[0] in _UNARY:
            self.position += 2
            return lambda: self._unary(ahead[0][1], self.value(index + 1))
        self.position += 1
        return lambda: bool(self.value(index))

    def _unary(self, letter: str, operand: str) -> bool:
        if letter in "nz":
            return bool(operand) == (letter == "n")
        if letter == "t":
            return self.call.has_tty
        if letter == "v":
            shell = self.call.process.shell
            return operand in self.call.env or bool(shell and operand in shell.variables)
        if letter in "gukOG":
            raise unsimulated_flag(f"test -{letter}")
        files = self.call.files
        file = files.find(operand, follow=letter not in "Lh")
        if file is None and operand.startswith("/") and self.call.host.find_program(program_name(operand)):
            return letter in "efrsx"
        if file is None or letter == "e":
            return file is not None
        if letter in _KINDS:
            return file.kind == _KINDS[letter]
        if letter in "rx":
            return file.allows(files.user, READ if letter == "r" else EXECUTE)
        return files.is_writable(operand) if letter == "w" else file.size > 0


class DoubleBrackets(Condition):
    """Words expand only when judged, never split, and are patterns on the right of `==` and `=~`."""

    either, both = "||", "&&"

    def __init__(self, expander: Expander, words: list[Word]) -> None:
        super().__init__(expander.call, [word.source for word in words])
        self.expander, self.words = expander, words

    def value(self, index: int) -> str:
        return self.expander.text(self.words[index])

    def integer(self, index: int) -> int:
        return self.expander.number(self.words[index])

    def compare(self, index: int) -> bool:
        symbol, pattern = self.tokens[index + 1], self.words[index + 2]
        if symbol not in ("=", "==", "!=", "=~"):
            return super().compare(index)
        text = self.value(index)
        source = self.expander.text(pattern, escape_regex if symbol == "=~" else escape_glob)
        if symbol != "=~":
            return matches_glob(self.call, text, source) == (symbol != "!=")
        found = posix_regex(self.call, source, extended=True).search(text)
        groups = [found[0], *(group or "" for group in found.groups())] if found else []
        self.expander.variables.set_array("BASH_REMATCH", groups)
        return found is not None


def test(call: Call) -> int:
    operands = call.argv[1:]
    if call.name == "[" and operands[-1:] != ["]"]:
        raise Failure("missing ]" if call.is_busybox else "missing `]'", 2)
    return int(not Condition(call, operands[:-1] if call.name == "[" else operands).holds())
