"""Expands words: parameters, substitutions, arithmetic, field splitting and globs."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from simulator.shell.errors import Failure, unsimulated_syntax
from simulator.shell.language.arithmetic import calculate
from simulator.shell.language.braces import expand_braces
from simulator.shell.language.globbing import find_paths
from simulator.shell.language.variables import Variables
from simulator.shell.language.words import NAME, Arithmetic, Parameter, Part, Substitution, Text, Word
from simulator.shell.limits import check_fields, check_size
from simulator.shell.patterns import Regex, escape_glob, translate_glob

DEFAULT_SEPARATORS = " \t\n"
_DECLARING = frozenset({"export", "local", "readonly", "declare"})
_ASSIGNMENT = re.compile(rf"{NAME.pattern}=")


class NeedsOutput(Exception):
    """The instruction must start over once `source` has run."""

    def __init__(self, source: str) -> None:
        self.source = source


class Piece(NamedTuple):
    text: str
    is_quoted: bool
    may_split: bool = False
    starts_field: bool = False


def split_fields(text: str, separators: str, limit: int = 0) -> list[str]:
    """Split as `$IFS` asks. An empty first or last field shows a separator at that end."""
    return _separator_pattern(separators[:100]).split(text, limit) if separators else [text]


@lru_cache(maxsize=32)
def _separator_pattern(separators: str) -> re.Pattern[str]:
    """A run of blanks, or one other separator with the blanks around it."""
    blanks = "".join(character for character in DEFAULT_SEPARATORS if character in separators)
    others = re.escape("".join(sorted(set(separators) - set(blanks))))
    if blanks and others:
        return re.compile(f"[{blanks}]*+[{others}][{blanks}]*+|[{blanks}]+")
    return re.compile(f"[{blanks}]+" if blanks else f"[{others}]")


class Expander:
    def __init__(self, variables: Variables) -> None:
        self.variables, self.shell, self.call = variables, variables.shell, variables.call
        # How many of the shell's `results` this attempt at the instruction has used.
        self.used = 0

    @property
    def separators(self) -> str:
        separators = self.shell.variables.get("IFS", self.call.env.get("IFS"))
        return DEFAULT_SEPARATORS if separators is None else separators

    def fields(self, words: Iterable[Word]) -> list[str]:
        fields: list[str] = []
        size = 0
        for word in words:
            if word.literal is not None:
                fields.append(word.literal)
            elif fields and fields[0] in _DECLARING and _ASSIGNMENT.match(word.source):
                fields.append(self.text(word))
            else:
                for parts in expand_braces(word.parts) if self._is_bash else [word.parts]:
                    found = self._fields(self._pieces(parts))
                    fields += found
                    size += sum(map(len, found))
                    check_fields(len(fields))
                    check_size(size)
        return fields

    def text(self, word: Word, quote: Callable[[str], str] | None = None) -> str:
        """The word as one string. `quote` protects its quoted parts, where it serves as a pattern."""
        if word.literal is not None and quote is None:
            return word.literal
        return "".join(
            " " * piece.starts_field + (quote(piece.text) if quote and piece.is_quoted else piece.text)
            for piece in self._pieces(word.parts)
        )

    def number(self, word: Word) -> int:
        expression = self.text(word)
        self.call.charge(1 + len(expression) // 8)
        if self._is_new:
            self.shell.results.append([str(calculate(expression, self.variables))])
        return int(self._recall()[0])

    @property
    def _is_new(self) -> bool:
        """Whether the instruction has never got this far. Up to here, it must see what it saw before."""
        return self.used == len(self.shell.results)

    def _recall(self) -> list[str]:
        self.used += 1
        return self.shell.results[self.used - 1]

    def _pieces(self, parts: Iterable[Part]) -> list[Piece]:
        pieces: list[Piece] = []
        size = 0
        for part in parts:
            count = len(pieces)
            if isinstance(part, Text):
                pieces += self._home(part.text) if not (part.is_quoted or pieces) else [Piece(*part)]
            elif isinstance(part, Parameter):
                pieces += self._parameter(part)
            elif isinstance(part, Arithmetic):
                pieces.append(Piece(str(self.number(part.expression)), True))
            else:
                pieces.append(Piece(self._substitute(part), part.is_quoted, not part.is_quoted))
            for piece in pieces[count:]:
                size += len(piece.text)
            check_size(size)
        self.call.charge(1 + len(pieces) // 2 + (size >> 12))
        return pieces

    def _home(self, text: str) -> list[Piece]:
        if text == "~" or text.startswith("~/"):
            return [Piece(self.variables.get("HOME") or "/", True), Piece(text[1:], False)]
        return [Piece(text, False)]

    def _substitute(self, part: Substitution) -> str:
        if self._is_new:
            raise NeedsOutput(part.source)
        (output,) = self._recall()
        if not part.is_file:
            return output.rstrip("\n")
        path = f"/dev/fd/{63 - self.used % 16}"
        self.call.files.write(path, output)
        return path

    def _fields(self, pieces: list[Piece]) -> list[str]:
        groups: list[list[Piece]] = [[]]
        for piece in pieces:
            if piece.starts_field:
                groups.append([])
            if not piece.may_split:
                groups[-1].append(piece)
                continue
            first, *rest = split_fields(piece.text, self.separators, limit=100_000)
            check_fields(len(groups) + len(rest) - 1)
            # Between two separators that are not blanks stands a field, though it is empty.
            keeps_first = bool(rest) and piece.text[0] not in DEFAULT_SEPARATORS
            groups[-1].append(Piece(first, keeps_first and not first))
            groups += [[Piece(text, not text and index < len(rest))] for index, text in enumerate(rest, 1)]
        self.call.charge(len(groups) // 2)
        return [field for group in groups for field in self._paths(group)]

    def _paths(self, group: list[Piece]) -> list[str]:
        text = "".join([piece.text for piece in group])
        if not text:
            return [text] if any(piece.is_quoted for piece in group) else []
        may_match = len(text) < 256 and ("*" in text or "?" in text or "[" in text)
        if may_match and "f" not in self.shell.options:
            pattern = "".join(escape_glob(piece.text) if piece.is_quoted else piece.text for piece in group)
            if pattern != escape_glob(text):
                self.shell.quiet_since = None
                return find_paths(self.call, pattern) or [text]
        return [text]

    def _parameter(self, part: Parameter) -> list[Piece]:
        if not part.name or not self._is_known(part):
            wording = {"ash": "syntax error: bad substitution", "dash": "Bad substitution"}
            raise self._fatal(wording.get(self.shell.dialect, f"{part.operator}: bad substitution"))
        selector = part.subscript.source if part.subscript else part.name
        is_list = selector in ("@", "*")
        values = self._values(part, is_list=is_list)
        kind = part.operator[-1:]
        if kind in ("-", "=", "+", "?"):
            is_missing = not any(values) if part.operator[0] == ":" else not values
            if is_missing != (kind == "+"):
                return self._alternative(part, kind)
            values = [] if kind == "+" else values
        elif not values and "u" in self.shell.options and not is_list:
            raise self._fatal(f"{part.name}: {'unbound variable' if self._is_bash else 'parameter not set'}")
        elif part.prefix == "#":
            values = [str(len(values) if is_list else sum(map(len, values)))]
        elif part.operator == ":":
            bounds = self._bounds(part)
            whole = [self.shell.name, *values] if part.name in ("@", "*") else values
            values = whole[bounds] if is_list else [value[bounds] for value in values]
        elif part.operator:
            values = [self._edit(value, part) for value in values]
        if part.is_quoted and selector != "@":
            return [Piece(self.separators[:1].join(values) if len(values) != 1 else values[0], True)]
        return [
            Piece(value, part.is_quoted, not part.is_quoted, index > 0) for index, value in enumerate(values)
        ]

    @property
    def _is_bash(self) -> bool:
        return self.shell.dialect == "bash"

    def _fatal(self, message: str) -> Failure:
        return Failure(message, 1 if self._is_bash else 2)

    def _is_known(self, part: Parameter) -> bool:
        """Scripts written for bash often fail under `sh`, and must do so here too."""
        if self._is_bash:
            return True
        if part.subscript or part.prefix == "!" or part.operator.startswith(("^", ",")):
            return False
        return self.shell.dialect == "ash" or not (part.operator == ":" or part.operator.startswith("/"))

    def _values(self, part: Parameter, *, is_list: bool) -> list[str]:
        """Empty if the parameter is not set."""
        if self._is_new:
            self.shell.results.append(self._look_up(part, is_list=is_list))
        values = self._recall()
        return values[self.number(part.subscript) :][:1] if part.subscript and not is_list else values

    def _look_up(self, part: Parameter, *, is_list: bool) -> list[str]:
        name = part.name
        if name in ("@", "*"):
            return self.shell.arguments
        if part.prefix == "!" and not is_list:
            name = self.variables.get(name) or ""
            if not NAME.fullmatch(name) and not (name.isdecimal() and len(name) < 5):
                raise Failure(f"{part.name}: invalid indirect expansion")
        value = self.variables.get(name)
        values = [] if value is None else [value]
        if part.subscript is None:
            return values
        items = self.shell.arrays.get(name, values)
        self.call.charge(len(items) >> 6)
        return [str(index) for index in range(len(items))] if is_list and part.prefix == "!" else items

    def _alternative(self, part: Parameter, kind: str) -> list[Piece]:
        word = part.operands[0]
        if kind == "?":
            usual = "parameter null or not set" if self._is_bash else "parameter not set or null"
            raise self._fatal(f"{part.name}: {self.text(word) or usual}")
        if kind == "=":
            if not NAME.fullmatch(part.name):
                raise Failure(f"${part.name}: cannot assign in this way")
            value = self.text(word)
            self.variables.set(part.name, value)
            return [Piece(value, part.is_quoted, not part.is_quoted)]
        pieces = [piece._replace(may_split=not piece.is_quoted) for piece in self._pieces(word.parts)]
        return pieces or [Piece("", part.is_quoted)]

    def _bounds(self, part: Parameter) -> slice:
        start, *lengths = (self.number(word) for word in part.operands)
        if not lengths or lengths[0] < 0:
            return slice(start, lengths[0] if lengths else None)
        end = start + lengths[0]
        return slice(start, None if start < 0 <= end else end)

    def _edit(self, value: str, part: Parameter) -> str:
        operator = part.operator
        if operator[0] in "^,":
            if part.operands[0].parts:
                raise unsimulated_syntax(f"${{name{operator}pattern}}")
            length = len(value) if len(operator) == 2 else 1
            return (value[:length].upper() if operator[0] == "^" else value[:length].lower()) + value[length:]
        glob = self.text(part.operands[0], escape_glob)
        pattern = translate_glob(glob, shortest=operator == "#")
        if operator[0] == "/":
            return self._replace(value, part, pattern)
        frame = {"#": "{}(.*)", "##": "{}(.*)", "%": "(.*){}", "%%": "(.*?){}"}[operator]
        found = Regex(self.call, frame.format(pattern)).fullmatch(value)
        return str(found[1]) if found else value

    def _replace(self, value: str, part: Parameter, pattern: str) -> str:
        replacement = self.text(part.operands[1]) if len(part.operands) > 1 else ""
        pattern = {"/#": "^" + pattern, "/%": pattern + "$"}.get(part.operator, pattern)
        if not pattern:
            return value
        regex = Regex(self.call, pattern)
        return regex.substitute(value, lambda found: replacement, every=part.operator == "//")[0]
