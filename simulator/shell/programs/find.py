"""`find`, with tests of name, type and depth, joined by `-a`, `-o` and `!`."""

import posixpath
from collections.abc import Callable
from itertools import takewhile

from simulator.shell.call import Call
from simulator.shell.errors import Failure, unsimulated_flag
from simulator.shell.limits import check_size
from simulator.shell.options import parse_count
from simulator.shell.patterns import matches_glob
from simulator.shell.process import Wait
from simulator.shell.programs.launching import run_queued
from simulator.shell.programs.paths import beneath, for_each
from simulator.shell.volumes import File

_TYPES = {"f": "file", "d": "directory", "l": "link", "c": "device"}
Step = Callable[[str, File], object]


class Expression:
    def __init__(self, call: Call, words: list[str]) -> None:
        self.call, self.pending = call, words[::-1]
        self.depths = {"-mindepth": 0, "-maxdepth": 1 << 30}
        self.commands: list[list[str]] = []
        self.doomed: list[str] = []
        self.acts = False
        # Alternatives, each a list of steps with the verdict that lets the next one run.
        self.choices: list[list[tuple[Step, bool]]] = [[]]
        wanted = True
        while self.pending:
            word = self.pending.pop()
            if word in ("-o", "-or"):
                self.choices.append([])
            elif word in ("!", "-not"):
                wanted = not wanted
            elif word in self.depths:
                self.depths[word] = parse_count(self._argument(word))
            elif word not in ("-a", "-and"):
                self.choices[-1].append((self._step(word), wanted))
                wanted = True

    def visit(self, root: str) -> None:
        for path, file in beneath(self.call, root):
            depth = len([part for part in path[len(root) :].split("/") if part])
            self.call.charge(len(self.call.argv))
            if self.depths["-mindepth"] <= depth <= self.depths["-maxdepth"]:
                holds = any(
                    all(bool(step(path, file)) == wanted for step, wanted in steps) for steps in self.choices
                )
                self.call.out(f"{path}\n" * (holds and not self.acts))

    def _argument(self, word: str) -> str:
        if not self.pending:
            raise Failure(f"missing argument to `{word}'")
        return self.pending.pop()

    def _step(self, word: str) -> Step:
        if word in ("-name", "-iname", "-path"):
            pattern, fold = self._argument(word), str.lower if word == "-iname" else str
            part = str if word == "-path" else posixpath.basename
            return lambda path, file: matches_glob(self.call, fold(part(path)), fold(pattern))
        if word == "-type":
            kind = _TYPES.get(self._argument(word))
            return lambda path, file: file.kind == kind
        if word == "-empty":
            return lambda path, file: not (self.call.files.names(path) if file.is_directory else file.size)
        if word not in ("-print", "-print0", "-delete", "-exec"):
            raise unsimulated_flag(f"find {word}")
        self.acts = True
        command = self._command() if word == "-exec" else []
        return lambda path, file: self._act(word, command, path)

    def _command(self) -> list[str]:
        command: list[str] = []
        while (word := self._argument("-exec")) not in (";", "+") or not command:
            command.append(word)
        if word == "+":
            self.commands.append(command[:-1] or command)
            return self.commands[-1]
        return command

    def _act(self, action: str, command: list[str], path: str) -> bool:
        if action == "-delete":
            self.doomed += [path] * (path != ".")
        elif action != "-exec":
            self.call.out(path + ("\0" if action == "-print0" else "\n"))
        elif self.commands and any(command is batch for batch in self.commands[: len(self.call.argv)]):
            command.append(path)
        else:
            check_size(
                (len(self.commands) + 1) * sum(len(word) + len(path) * word.count("{}") for word in command)
            )
            self.commands.append([word.replace("{}", path) for word in command])
        return True


def find(call: Call) -> int | Wait:
    if "commands" not in call.state:
        roots = list(takewhile(lambda word: word[:1] not in ("-", "!", "("), call.argv[1:]))
        expression = Expression(call, call.argv[1 + len(roots) :])
        status = for_each(call, roots or ["."], expression.visit, "'{}'", "{}")
        status |= for_each(call, reversed(expression.doomed), call.files.remove, "cannot delete '{}'")
        call.state["commands"], call.state["status"] = expression.commands[::-1], status
    return run_queued(call, failure=call.state["status"])
