"""Runs sed's commands on lines of text."""

from simulator.shell.call import Call
from simulator.shell.limits import check_size
from simulator.shell.patterns import Match
from simulator.shell.programs.inputs import Chunk, joined
from simulator.shell.programs.sed.syntax import Address, Command


class Editor:
    """The line number, and where each open range began, last from chunk to chunk."""

    def __init__(self, call: Call, commands: list[Command], *, is_quiet: bool) -> None:
        self.call, self.commands, self.is_quiet = call, commands, is_quiet
        self.ranges: dict[str, int] = call.state.setdefault("ranges", {})
        self.has_quit = False

    def edit(self, chunk: Chunk, *, is_final: bool) -> str:
        output: list[str] = []
        lines, lacks_newline = chunk.lines, False
        for index, line in enumerate(lines, 1):
            self.call.state["line"] = self.call.state.get("line", 0) + 1
            edited = self._edit_line(line, is_final and index == len(lines))
            self.call.charge(1 + len(self.commands) // 2 + (sum(map(len, edited)) >> 7))
            output += edited
            if self.has_quit:
                break
            # Only what comes of an unfinished last line stays unfinished.
            lacks_newline = bool(edited) and index == len(lines) and not chunk.text.endswith("\n")
        return joined(output).removesuffix("\n") if lacks_newline else joined(output)

    def _edit_line(self, line: str, is_last: bool) -> list[str]:
        output: list[str] = []
        appended: list[str] = []
        index = 0
        while index < len(self.commands) and not self.has_quit:
            command, key = self.commands[index], str(index)
            letter, index = command.letter, index + 1
            if self._selects(command, key, line, is_last) == command.is_negated:
                index = command.end or index
            elif letter in "dc":
                return output + [command.text] * (letter == "c" and key not in self.ranges) + appended
            elif letter == "s":
                line, count = self._substitute(command, line)
                output += [line] * (count > 0 and "p" in command.flags)
            elif letter == "y":
                line = line.translate(str.maketrans(command.flags, command.text))
            elif letter == "a":
                appended.append(command.text)
            elif letter in "pi=":
                output.append({"p": line, "i": command.text, "=": str(self.call.state["line"])}[letter])
            elif letter == "q":
                self.has_quit = True
        return output + [line] * (not self.is_quiet) + appended

    def _substitute(self, command: Command, line: str) -> tuple[str, int]:
        assert command.regex is not None
        first = int(command.flags.strip("gpiI") or 1)

        def replace(found: Match) -> str:
            self.call.charge(len(command.text) >> 4)
            pieces = [one if isinstance(one, str) else found[one] or "" for one in command.replacement]
            check_size(sum(map(len, pieces)))
            return "".join(pieces)

        return command.regex.substitute(line, replace, first=first, every="g" in command.flags)

    def _selects(self, command: Command, key: str, line: str, is_last: bool) -> bool:
        number = self.call.state["line"]

        def reached(address: Address, start: int | None) -> bool:
            if not isinstance(address, str):
                return address.occurs_in(line)
            if address == "$":
                return is_last
            if start is None:
                return bool(number == max(1, int(address)))
            return bool(number >= int(address) + start * (address[0] == "+"))

        if len(command.addresses) < 2:
            return not command.addresses or reached(command.addresses[0], None)
        first, last = command.addresses
        is_opening = key not in self.ranges
        if is_opening and not reached(first, None):
            return False
        start = self.ranges.setdefault(key, number)
        if (not is_opening or isinstance(last, str) or first == "0") and reached(last, start):
            del self.ranges[key]
        return True
