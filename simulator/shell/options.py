"""Reads a program's flags as getopt does."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from simulator.shell.call import Call
from simulator.shell.errors import Failure, unsimulated_flag

_COUNT = re.compile(r"[-+]?([0-9]{1,18})(?:([kKMG])(i?B)?)?")


@dataclass
class Options:
    values: dict[str, list[str]] = field(default_factory=dict)
    operands: list[str] = field(default_factory=list)

    def __contains__(self, letter: str) -> bool:
        return letter in self.values

    def has_any(self, letters: str) -> bool:
        return any(letter in self.values for letter in letters)

    def every(self, letter: str) -> list[str]:
        return self.values.get(letter, [])

    def text(self, letter: str, default: str = "") -> str:
        return self.values[letter][-1] if letter in self.values else default

    def count(self, letter: str, default: int = 0) -> int:
        return parse_count(self.text(letter)) if letter in self.values else default


def parse_count(text: str) -> int:
    """A whole number without its sign, which may end in K, M or G."""
    if not (found := _COUNT.fullmatch(text)):
        raise Failure(f"invalid number '{text}'")
    base = 1000 if found[3] == "B" else 1024
    return int(int(found[1]) * base ** " KMG".index((found[2] or " ").upper()))


def parse_options(
    call: Call,
    letters: str,
    long: Mapping[str, str] | None = None,
    *,
    unsimulated: str = "",
    number: str = "",
    in_order: bool = False,
) -> Options:
    """A colon in `letters` follows each flag that takes a value, and `long` maps names to letters.

    `unsimulated` lists the flags that only the real program has. `number` is the flag that `-5` sets.
    With `in_order`, the first operand ends the flags.
    """
    options, pending = Options(), call.argv[:0:-1]
    call.charge(len(pending) // 4)
    while pending:
        argument = pending.pop()
        is_operand = argument == "-" or not argument.startswith("-")
        if is_operand:
            options.operands.append(argument)
        if argument == "--" or (is_operand and in_order):
            options.operands += reversed(pending)
            break
        if is_operand:
            continue
        if argument.startswith("--"):
            name, _, value = argument[2:].partition("=")
            if not long or name not in long:
                raise unsimulated_flag(f"{call.name} --{name}")
            argument = f"-{long[name]}{value if long[name] + ':' in letters else ''}"
        elif number and argument[1:].isdecimal():
            argument = f"-{number}{argument[1:]}"
        call.charge(len(argument) >> 4)
        for index, letter in enumerate(argument[1:], 2):
            if letter in unsimulated:
                raise unsimulated_flag(f"{call.name} -{letter}")
            if letter == ":" or letter not in letters:
                raise _misuse(call, f"invalid option -- '{letter}'")
            takes_value = letter + ":" in letters
            if takes_value and not (argument[index:] or pending):
                raise _misuse(call, f"option requires an argument -- '{letter}'")
            value = (argument[index:] or pending.pop()) if takes_value else ""
            options.values.setdefault(letter, []).append(value)
            if takes_value:
                break
    return options


def _misuse(call: Call, message: str) -> Failure:
    advice = "" if call.is_busybox else f"\nTry '{call.name} --help' for more information."
    return Failure(message + advice, 2 if call.name in ("ls", "grep", "sort", "diff") else 1)


def require_operands(call: Call, options: Options, count: int = 1) -> list[str]:
    if len(options.operands) < count:
        raise _misuse(call, "missing operand")
    return options.operands
