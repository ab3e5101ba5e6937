"""Globs and POSIX regular expressions. RE2 matches both, so no pattern can take exponential time."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, Protocol, cast

import re2

from simulator.engine import reason
from simulator.shell.call import Call
from simulator.shell.errors import Failure, unsimulated_syntax
from simulator.shell.limits import check_size

PATTERN_LIMIT = 2000
_MEMBERS = r"\]?+(?>(?:\[:[a-z]+:\]|[^\]])*)\]"
_GLOB_TOKEN = re.compile(rf"\\.|\[[!^]?+{_MEMBERS}|.", re.DOTALL)
_REGEX_TOKEN = re.compile(rf"\\.|\[\^?+{_MEMBERS}|.", re.DOTALL)


class Match(Protocol):
    def __getitem__(self, group: int) -> Any: ...
    def start(self) -> int: ...
    def end(self, group: int = 0) -> int: ...
    def span(self) -> tuple[int, int]: ...
    def groups(self) -> tuple[str | None, ...]: ...


class Regex:
    """A pattern in RE2's own syntax. `longest` prefers the longest alternative, as POSIX does.

    Each use is charged for its worst case: the size of the pattern times that of the text.
    """

    def __init__(self, call: Call, pattern: str, *, longest: bool = False) -> None:
        call.charge(2 + len(pattern) // 4)
        if (compiled := _compile(pattern, longest)) is None:
            raise Failure("Invalid regular expression", 2)
        self._call, self._compiled, self._size = call, compiled, compiled.programsize
        self.groups: int = compiled.groups
        call.charge(self._size // 8)

    def occurs_in(self, text: str) -> bool:
        """Faster than `search`: in bytes, RE2 need not work out at which characters the match lies."""
        self._charge(len(text))
        return self._compiled.search(text.encode()) is not None

    def search(self, text: str, start: int = 0) -> Match | None:
        self._charge(len(text))
        return cast("Match | None", self._compiled.search(text, start))

    def fullmatch(self, text: str) -> Match | None:
        self._charge(len(text))
        return cast("Match | None", self._compiled.fullmatch(text))

    def finditer(self, text: str) -> Iterator[Match]:
        self._charge(len(text))
        for found in self._compiled.finditer(text):
            self._call.charge(2)
            self._charge(len(text) - found.end())
            yield found

    def substitute(
        self, text: str, replace: Callable[[Match], str], *, every: bool, first: int = 1
    ) -> tuple[str, int]:
        """Replace match number `first`, or `every` one from there on, and say how many that were."""
        pieces: list[str] = []
        position = number = 0
        previous_end = -1
        for found in self.finditer(text):
            start, end = found.span()
            if start == end == previous_end:
                continue
            number, previous_end = number + 1, end
            if number >= first:
                pieces += [text[position:start], replace(found)]
                self._call.charge(len(pieces[-1]) >> 7)
                position = end
                if not every:
                    break
        result = "".join(pieces) + text[position:]
        check_size(len(result))
        return result, len(pieces) // 2

    def _charge(self, length: int) -> None:
        self._call.charge(self._size * length >> 11)


def _check_length(pattern: str) -> None:
    if len(pattern) > PATTERN_LIMIT:
        raise Failure("pattern too long", 2, reason("limit.pattern-size", limit=PATTERN_LIMIT))


@lru_cache(maxsize=256)
def _compile(pattern: str, longest: bool) -> Any:
    options = re2.Options()
    options.log_errors, options.dot_nl, options.longest_match, options.max_mem = False, True, longest, 1 << 18
    try:
        return re2.compile(pattern, options)
    except re2.error:
        return None


def escape_regex(text: str, *, extended: bool = True) -> str:
    return re.sub(r"[\\.\[\]*^$+?(){}|]" if extended else r"[\\.\[\]*^$]", r"\\\g<0>", text)


def _bracket_expression(token: str, negations: str, *, escapes: bool) -> str:
    is_negated = token[1] in negations
    members = token[1 + is_negated : -1]
    members = members if escapes else members.replace("\\", "\\\\")
    return f"[{'^' * is_negated}{members}]"


def translate_posix(pattern: str, *, extended: bool, escapes: bool = False) -> str:
    """RE2's spelling of a basic or extended expression. With `escapes`, `[\\t]` holds a tab."""
    _check_length(pattern)
    pieces: list[str] = []
    for token in _REGEX_TOKEN.findall(pattern):
        symbol, is_escaped = token[-1], len(token) == 2 and token[0] == "\\"
        is_first = not pieces or pieces[-1] in ("(", "|", "^")
        if len(token) > 2:
            token = _bracket_expression(token, "^", escapes=escapes)
        elif is_escaped and symbol in "123456789":
            raise unsimulated_syntax(f"back-reference {token}")
        elif is_escaped and symbol in "<>":
            token = r"\b"
        elif symbol in "+?(){}|" and not extended:
            token = symbol if is_escaped else "\\" + symbol
        elif token == "*" and is_first and extended:
            continue
        elif (token == "*" and is_first) or (token == "^" and not is_first and not extended):
            token = "\\" + token
        elif is_escaped and symbol not in "bBwWsSntr":
            token = escape_regex(symbol)
        pieces.append(token)
    if not extended:
        # Only at an end is `$` an anchor.
        for index, piece in enumerate(pieces[:-1]):
            if piece == "$" and pieces[index + 1] not in (")", "|"):
                pieces[index] = r"\$"
    return "".join(pieces)


def posix_regex(
    call: Call, pattern: str, *, extended: bool, ignore_case: bool = False, escapes: bool = False
) -> Regex:
    translated = translate_posix(pattern, extended=extended, escapes=escapes)
    return Regex(call, "(?i)" * ignore_case + translated, longest=True)


def escape_glob(text: str) -> str:
    return re.sub(r"[\\*?\[]", r"\\\g<0>", text)


def unescape_glob(pattern: str) -> str:
    return re.sub(r"(?s)\\(.)", r"\1", pattern)


def has_wildcard(pattern: str) -> bool:
    return any(mark in re.sub(r"(?s)\\.", "", pattern) for mark in "*?[")


def translate_glob(pattern: str, *, shortest: bool = False) -> str:
    _check_length(pattern)
    pieces = []
    for token in _GLOB_TOKEN.findall(pattern):
        if token in ("*", "?"):
            pieces.append("." if token == "?" else ".*?" if shortest else ".*")
        elif len(token) > 2:
            members = _bracket_expression(token, "!^", escapes=True)
            pieces.append(members if _compile(members, False) else escape_regex(token))
        else:
            pieces.append(escape_regex(token[-1]))
    return "".join(pieces)


def matches_glob(call: Call, text: str, pattern: str) -> bool:
    call.charge(1 + (len(pattern) >> 8))
    if pattern == "*" or not has_wildcard(pattern):
        return pattern == "*" or text == unescape_glob(pattern)
    return Regex(call, translate_glob(pattern)).fullmatch(text) is not None
