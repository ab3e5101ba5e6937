"""Reads a sed script into commands."""

import re
from dataclasses import dataclass

from simulator.shell.call import Call
from simulator.shell.errors import Failure, unsimulated_syntax
from simulator.shell.escapes import unescape
from simulator.shell.patterns import Regex, posix_regex

_REPLACEMENT = re.compile(r"\\.|&|[^\\&]+", re.DOTALL)

# A line number, "$", "+N" or a pattern.
Address = str | Regex


@dataclass
class Command:
    addresses: list[Address]
    is_negated: bool
    letter: str
    regex: Regex | None = None
    text: str = ""
    flags: str = ""
    # The texts and the numbers of the groups that `s` puts in place of a match.
    replacement: tuple[str | int, ...] = ()
    # Where a block ends.
    end: int = 0


class Script:
    def __init__(self, call: Call, source: str, *, extended: bool) -> None:
        self.call, self.source, self.position, self.extended = call, source, 0, extended
        self.commands: list[Command] = []
        self.last_regex: Regex | None = None
        blocks: list[Command] = []
        while self._take(r"(?:[\s;]+|#[^\n]*)*") is not None and self.position < len(source):
            command = self._command()
            self.commands.append(command)
            if command.letter == "{":
                blocks.append(command)
            elif command.letter == "}":
                if not blocks:
                    raise self._error("unexpected `}'")
                blocks.pop().end = len(self.commands)
        if blocks:
            raise self._error("unmatched `{'")

    def _error(self, problem: str) -> Failure:
        return Failure(f"-e expression #1, char {self.position}: {problem}")

    def _take(self, pattern: str) -> str | None:
        found = re.compile(pattern, re.DOTALL).match(self.source, self.position)
        self.position = found.end() if found else self.position
        return found[0] if found else None

    def _delimited(self, delimiter: str, problem: str) -> str:
        mark = re.escape(delimiter)
        text = self._take(rf"(?:\\.|[^\\{mark}]++)*{mark}") if delimiter not in "\\\n" else None
        if text is None:
            self.position = len(self.source)
            raise self._error(problem)
        return text[:-1].replace("\\|", "[|]" if self.extended else "|") if delimiter == "|" else text[:-1]

    def _regex(self, pattern: str, flags: str) -> Regex:
        if pattern:
            self.last_regex = posix_regex(
                self.call, pattern, extended=self.extended, ignore_case="i" in flags.lower(), escapes=True
            )
        if self.last_regex is None:
            raise self._error("no previous regular expression")
        return self.last_regex

    def _address(self) -> Address | None:
        if self._take("/"):
            return self._regex(self._delimited("/", "unterminated address regex"), self._take("I?") or "")
        return self._take(r"\+?[0-9]{1,18}|\$")

    def _command(self) -> Command:
        addresses = [address] if (address := self._address()) else []
        if addresses and self._take(r"\s*,\s*"):
            if not (address := self._address()):
                raise self._error("unexpected `,'")
            addresses.append(address)
        command = Command(addresses, "!" in (self._take(r"[ \t!]*") or ""), self._take(".") or "")
        if not command.letter:
            raise self._error("missing command")
        if command.letter in "sy":
            self._substitution(command)
        elif command.letter in "aic":
            self._take(r"[ \t]*(?:\\\n?)?")
            command.text = re.sub(r"\\([ \n])", r"\1", unescape(self._take(r"(?:\\.|[^\\\n])*") or ""))
        elif command.letter in ":bDeFgGhHlnNPQrRtTwWxz~":
            raise unsimulated_syntax(f"sed {command.letter}")
        elif command.letter not in "{}pdq=":
            raise self._error(f"unknown command: `{command.letter}'")
        return command

    def _substitution(self, command: Command) -> None:
        delimiter, problem = self._take(".") or "", f"unterminated `{command.letter}' command"
        pattern, command.text = self._delimited(delimiter, problem), self._delimited(delimiter, problem)
        command.flags = self._take("[gpiI]*[0-9]{0,9}[gpiI]*") or ""
        if self._take(r"[^\s;}]"):
            raise self._error(f"unknown option to `{command.letter}'")
        if command.letter == "y":
            command.flags, command.text = unescape(pattern), unescape(command.text)
            if len(command.flags) != len(command.text):
                raise self._error("strings for `y' command are different lengths")
            return
        command.regex = self._regex(pattern, command.flags)
        pieces = _REPLACEMENT.findall(command.text)
        command.replacement = tuple(self._replacing(piece, command.regex.groups) for piece in pieces)

    def _replacing(self, piece: str, groups: int) -> str | int:
        if piece[0] != "\\":
            return 0 if piece == "&" else piece
        letter = piece[1]
        if letter in "ULul":
            raise unsimulated_syntax(f"sed {piece}")
        if letter not in "0123456789":
            return unescape(piece) if letter in "ntr" else letter
        if int(letter) > groups:
            raise self._error(f"invalid reference {piece} on `s' command's RHS")
        return int(letter)
