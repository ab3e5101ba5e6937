"""`grep`, `egrep` and `fgrep`."""

from collections.abc import Iterator
from typing import Any

from simulator.shell.call import Call
from simulator.shell.errors import Failure
from simulator.shell.options import Options, parse_options
from simulator.shell.patterns import Regex, escape_regex, translate_posix
from simulator.shell.process import Wait
from simulator.shell.programs.inputs import Chunk, Inputs, lines_of
from simulator.shell.programs.paths import beneath

_LONG = {
    "extended-regexp": "E", "fixed-strings": "F", "ignore-case": "i", "invert-match": "v", "count": "c",
    "line-number": "n", "only-matching": "o", "quiet": "q", "silent": "q", "word-regexp": "w", "regexp": "e",
    "line-regexp": "x", "recursive": "r", "files-with-matches": "l", "max-count": "m", "after-context": "A",
    "before-context": "B", "context": "C", "no-filename": "h", "with-filename": "H",
    # Output is never coloured or buffered, so these change as little as -a does.
    "color": "a", "colour": "a", "line-buffered": "a", "text": "a",
}  # fmt: skip
_NEVER = r"\b\B"


def grep(call: Call) -> int | Wait:
    options = parse_options(
        call, "EFGPivcnoqswxrRlLhHae:f:m:A:B:C:", _LONG, unsimulated="bdDITUzZ", number="C"
    )
    regex, names = _regex(call, options), options.operands
    shows_names = "h" not in options and ("H" in options or len(names) > 1)
    if options.has_any("rR"):
        shows_names = shows_names or ("h" not in options and call.files.is_directory((names or ["."])[0]))
        if not (names := [path for name in names or [""] for path in _files_in(call, name)]):
            return 1
    inputs = Inputs(call, names, quiet="s" in options)
    for chunk in inputs:
        if chunk.is_first:
            call.state["file"] = {"line": 0, "count": 0, "shown": -1, "after": 0, "before": []}
        name = "(standard input)" if chunk.name == "-" else chunk.name
        search = Search(call, options, regex, name if shows_names else "")
        is_done = search.read(chunk)
        count = search.progress["count"]
        if count:
            call.state["has_matched"] = True
        if count and "q" in options:
            return 0
        if is_done:
            inputs.skip()
        if (is_done or chunk.is_last) and "q" not in options:
            if options.has_any("lL"):
                call.out(f"{name}\n" * (bool(count) == ("l" in options)))
            elif "c" in options:
                call.out(f"{name}:{count}\n" if shows_names else f"{count}\n")
    return inputs.wait or (2 if inputs.has_failed else int("has_matched" not in call.state))


def _files_in(call: Call, name: str) -> list[str]:
    if not call.files.is_directory(name or "."):
        return [name]
    paths = [path for path, file in beneath(call, name or ".") if file.kind == "file"]
    return paths if name else [path.removeprefix("./") for path in paths]


def _regex(call: Call, options: Options) -> Regex:
    """Takes the pattern out of the operands, unless a flag gave it."""
    patterns = options.every("e") + [
        line for path in options.every("f") for line in lines_of(call.files.read(path))
    ]
    if not options.has_any("ef"):
        if not options.operands:
            raise Failure("usage: grep [OPTION]... PATTERNS [FILE]...", 2)
        patterns = [options.operands.pop(0)]
    if not patterns:
        return Regex(call, _NEVER)
    call.charge(sum(map(len, patterns)) // 8)
    patterns = [line for pattern in patterns for line in pattern.split("\n")]
    if "F" in options or call.name == "fgrep":
        patterns = [escape_regex(pattern) for pattern in patterns]
    elif "P" not in options:
        patterns = [translate_posix(one, extended="E" in options or call.name == "egrep") for one in patterns]
    frame = "^(?:{})$" if "x" in options else r"(?:^|\W)({})(?:\W|$)" if "w" in options else "{}"
    return Regex(
        call, "(?i)" * ("i" in options) + frame.format("|".join(patterns)), longest="P" not in options
    )


class Search:
    """The search of one input, whose `progress` lasts from chunk to chunk."""

    def __init__(self, call: Call, options: Options, regex: Regex, label: str) -> None:
        self.call, self.options, self.regex, self.label = call, options, regex, label
        self.progress: dict[str, Any] = call.state["file"]
        self.before, self.after = (options.count(letter, options.count("C")) for letter in "BA")
        self.is_silent = options.has_any("qclL")
        self.output: list[str] = []

    def read(self, chunk: Chunk) -> bool:
        """Returns whether the rest of this input cannot matter."""
        progress, is_inverted = self.progress, "v" in self.options
        limit = 1 if self.options.has_any("qlL") else self.options.count("m", 1 << 60)
        self.call.charge(chunk.text.count("\n") * 2 // 3)
        for line in chunk.lines:
            if progress["count"] >= limit and not progress["after"]:
                break
            progress["line"] += 1
            if progress["count"] < limit and self.regex.occurs_in(line) != is_inverted:
                self._select(line)
            elif progress["after"]:
                progress["after"] -= 1
                self._show(progress["line"], line, "-")
            elif self.before:
                progress["before"].append(line)
                del progress["before"][: -self.before]
        self.call.out("".join(self.output))
        return bool(progress["count"] >= limit and not progress["after"])

    def _select(self, line: str) -> None:
        progress, number = self.progress, self.progress["line"]
        progress["count"] += 1
        if self.is_silent:
            return
        if "o" in self.options:
            self.output += [self._prefix(number, ":") + text + "\n" for text in self._matches(line) if text]
            return
        for earlier, context in enumerate(progress["before"], number - len(progress["before"])):
            self._show(earlier, context, "-")
        self._show(number, line, ":")
        progress["before"], progress["after"] = [], self.after

    def _matches(self, line: str) -> Iterator[str]:
        if "w" not in self.options or "x" in self.options:
            yield from (found[0] for found in self.regex.finditer(line))
            return
        # A match takes in the character after its word, which may also be the one before the next word.
        start = 0
        while start < len(line) and (found := self.regex.search(line, start)):
            self.call.charge(2 + (len(line) >> 10))
            yield found[1]
            start = max(found.end(1), start + 1)

    def _show(self, number: int, line: str, mark: str) -> None:
        state = self.call.state
        if (self.before or self.after) and "has_shown" in state and number != self.progress["shown"] + 1:
            self.output.append("--\n")
        state["has_shown"], self.progress["shown"] = True, number
        self.output.append(self._prefix(number, mark) + line + "\n")

    def _prefix(self, number: int, mark: str) -> str:
        return (self.label and self.label + mark) + (f"{number}{mark}" if "n" in self.options else "")
