"""The lines that the learner has typed, for `history` and `!!`."""

import re
from functools import cache

import msgspec

from simulator.shell.call import Call
from simulator.shell.errors import Failure
from simulator.shell.limits import check_size
from simulator.shell.options import parse_options

LINE_LIMIT = 200
TEXT_LIMIT = 128 * 1024

# Quotes and escapes are matched too, so that a `!` that they protect is passed over.
_PARTS = re.compile(r"""\\.|[$\[{]!|['"]|(?<!\S)\#|!([!$]|-?[0-9]{1,9}|(?<=^!)[A-Za-z][\w.-]*)""")
_WORDS = re.compile(r"""(?:[^\s'"]|'[^']*'|"[^"]*")+""")


class History(msgspec.Struct):
    """`forgotten` counts the oldest lines that have made room, so that a line keeps its number."""

    lines: list[str] = []
    forgotten: int = 0

    def add(self, line: str) -> None:
        if line.strip():
            self.lines.append(line.rstrip())
        while len(self.lines) > LINE_LIMIT or sum(map(len, self.lines)) > TEXT_LIMIT:
            del self.lines[0]
            self.forgotten += 1

    def expand(self, line: str) -> str:
        """Replace `!!`, `!$`, `!3`, `!-2` and a leading `!word`, as bash does. A heredoc's text stays."""
        first, newline, rest = line.partition("\n")
        quote, size, event = "", 0, cache(self._event)

        def replace(part: re.Match[str]) -> str:
            nonlocal quote, size
            if part[0] in "'\"#" and quote in ("", part[0]) and quote != "#":
                quote = "" if quote else part[0]
            if not part[1] or quote in ("'", "#"):
                return part[0]
            text = event(part[1])
            check_size(size := size + len(text))
            return text

        return _PARTS.sub(replace, first) + newline + rest

    def program(self, call: Call) -> int:
        options = parse_options(call, "c", unsimulated="adnprsw")
        if "c" in options:
            self.lines, self.forgotten = [], 0
        count = options.operands[0] if options.operands else str(LINE_LIMIT)
        if not re.fullmatch("[0-9]{1,9}", count):
            raise Failure(f"{count}: numeric argument required")
        rows = [f"{number:5}  {line}\n" for number, line in enumerate(self.lines, self.forgotten + 1)]
        call.out("".join(rows[max(0, len(rows) - int(count)) :]))
        return 0

    def _event(self, name: str) -> str:
        if name[0].isalpha():
            found = [line for line in self.lines if line.startswith(name)]
        else:
            number = -1 if name in "!$" else int(name)
            index = len(self.lines) + number if number < 0 else number - self.forgotten - 1
            found = self.lines[index : index + 1] if index >= 0 else []
        if not found:
            raise Failure(f"!{name}: event not found")
        return ["", *_WORDS.findall(found[-1])][-1] if name == "$" else found[-1]
